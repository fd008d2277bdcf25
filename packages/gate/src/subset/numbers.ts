import { type Atom, factsOf } from "./formula.js";
import type { Outcome } from "./outcome.js";

/** The numbers as whole multiples of one power of ten, read from their decimal spelling, so that 0.3 is three tenths. */
function scaled(numbers: number[]): { wholes: bigint[]; exponent: number } {
  const parts = numbers.map((number) => {
    const [digits = "", power] = number.toExponential().split("e");
    return {
      whole: BigInt(digits.replace(".", "")),
      exponent: Number(power) - (digits.split(".")[1]?.length ?? 0),
    };
  });
  const exponent = Math.min(...parts.map((part) => part.exponent));
  return { wholes: parts.map((part) => part.whole * 10n ** BigInt(part.exponent - exponent)), exponent };
}

export function isMultiple(value: number, of: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(of)) return value % of === 0;
  const [a = 0n, b = 1n] = scaled([value, of]).wholes;
  return a % b === 0n;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

const TRIES = 2000;
const NOT_FOUND = { doubt: "No number was found that floating-point arithmetic agrees on." };

export function findNumber(atoms: Atom[], satisfies: (value: unknown) => boolean): Outcome {
  const bounds = (holds: boolean): number[] => factsOf(atoms, "above", holds).map(({ bound }) => bound);
  const [low, high] = [Math.max(...bounds(true)), Math.min(...bounds(false))];
  if (low >= high) return low === high && satisfies(low) ? { value: low } : undefined;
  const [steps, avoided] = [factsOf(atoms, "multiple", true), factsOf(atoms, "multiple", false)];
  // A validator divides in floating point, and must agree.
  const isSound = (value: number): boolean =>
    [...steps, ...avoided].every(
      ({ of }) => isMultiple(value, of) === (value / of === Number.parseInt(String(value / of), 10)),
    );
  const nearZero = Math.min(Math.max(0, low), high);
  const tries = TRIES + factsOf(atoms, "enum", false).reduce((sum, { values }) => sum + values.size, 0);

  if (steps.length === 0) {
    const span = Math.min(high - low, 1 + Math.abs(nearZero));
    const plain = [0, 1, -1, 0.5, -0.5].map((offset) => nearZero + offset);
    const between = Array.from({ length: 50 }, (_, n) =>
      [1, -1].map((sign) => nearZero + (sign * span) / (n + 2)),
    ).flat();
    const value = [...plain, ...between].find((each) => satisfies(each) && isSound(each));
    return value === undefined ? NOT_FOUND : { value };
  }

  const {
    wholes: [start = 0n, ...wholes],
    exponent,
  } = scaled([nearZero, ...[...steps, ...avoided].map(({ of }) => of)]);
  const step = wholes.slice(0, steps.length).reduce((a, b) => (a / gcd(a, b)) * b);
  if (wholes.slice(steps.length).some((each) => step % each === 0n)) return undefined;
  let doubt: Outcome;
  // Outwards from the multiple nearest to zero, until both sides have left the range.
  for (let distance = 0n; distance < tries; distance++) {
    const [up = 0, down = 0] = [distance, -distance].map((offset) =>
      Number(`${(start / step + offset) * step}e${exponent}`),
    );
    if (up > high && down < low) return doubt;
    for (const value of [up, down].filter(satisfies)) {
      if (isSound(value)) return { value };
      doubt = NOT_FOUND;
    }
    if (Math.max(up, -down) > Number.MAX_SAFE_INTEGER) doubt = NOT_FOUND;
  }
  return NOT_FOUND;
}
