// What the suite and its agent agree on. A prompt is one of:
//   count N MS    says N words, MS apart, of which each is known beforehand
//   ask           asks for a permission, and says which option was chosen
//   hang          says one word, and waits to be cancelled

/** It has a line break, a quote and characters beyond ASCII, for a server to mangle. */
export const word = (n: number): string => `${n}:語"🙂${n % 7 === 6 ? "\n" : " "}`;

export const words = (count: number): string => Array.from({ length: count }, (_, n) => word(n)).join("");
