import { findSecrets, isSecretName, replaceRanges } from "./find-secrets.js";

export const MASK = "[REDACTED]";

/** A shorter value, or a plain word, is masked only where it is recognised. Elsewhere it may be ordinary text. */
const isDistinctive = (value: string): boolean =>
  value.length >= 8 && !/^([A-Za-z_.-]{1,19}|[\d.]+)$/.test(value);

/** Masks secrets. A value that it has seen once, it masks wherever it stands. */
export class Masker {
  private readonly known: Set<string>;
  private pattern: RegExp | undefined;

  /** It also knows the secrets in this process's environment, the reviewer's own key among them. */
  constructor(known: string[] = []) {
    const own = Object.entries(process.env).flatMap(([name, value = ""]) =>
      isSecretName(name) && !/^O?L?D?PWD$/.test(name) && isDistinctive(value) ? value : [],
    );
    this.known = new Set([...known, ...own]);
  }

  get values(): string[] {
    return [...this.known];
  }

  /** Masks what the text itself gives away, and remembers it. Follow with `maskKnown` once all texts have been here. */
  async maskFound(text: string, path?: string): Promise<string> {
    return replaceRanges(text, await findSecrets(text, path), (secret) => {
      this.remember(secret);
      // Lines keep their numbers, and a diff its signs.
      return secret.replace(/(^|\n[ +-]?)[^\n]*/g, `$1${MASK}`);
    });
  }

  /** For a withheld file, in which any value may be a secret. */
  async learnFrom(text: string): Promise<void> {
    await this.maskFound(text);
    for (const [, name = "", value = ""] of text.matchAll(/^[ +-]?(?:export )?(\w+) ?= ?["']?([^\s"']+)/gm)) {
      if (isSecretName(name) || (value.length >= 16 && /\d/.test(value) && !value.includes("/")))
        this.remember(value);
    }
  }

  maskKnown(text: string): string {
    if (this.known.size === 0) return text;
    const longestFirst = (): string[] => this.values.sort((a, b) => b.length - a.length);
    this.pattern ??= new RegExp(
      longestFirst()
        .map((value) => value.replace(/\W/g, "\\$&"))
        .join("|"),
      "g",
    );
    return text.replace(this.pattern, MASK);
  }

  async mask(text: string, path?: string): Promise<string> {
    return this.maskKnown(await this.maskFound(text, path));
  }

  private remember(value: string): void {
    if (!isDistinctive(value) || value.includes("\n") || value.length > 4096 || this.known.has(value)) return;
    this.known.add(value);
    this.pattern = undefined;
  }
}
