import { Lexer, type Token } from "marked";

/** The last blocks may still change: a list goes on after a blank line, and a paragraph can become a table. */
const OPEN_BLOCKS = 2;

const MAX_DEPTH = 40;

/** Text that nests without end would overflow the stack, here or when it is drawn, so it is shown as it is. */
export function lex(text: string): Token[] {
  const verbatim = (raw: string): Token => ({ type: "code", raw, text: raw });
  try {
    const tokens = Lexer.lex(text, { gfm: true, breaks: true });
    return tokens.map((token) => (isDeeperThan(token, MAX_DEPTH) ? verbatim(token.raw) : token));
  } catch {
    return [verbatim(text)];
  }
}

function isDeeperThan(token: Token, levels: number): boolean {
  const inner: Token[] = ("items" in token ? token.items : "tokens" in token && token.tokens) || [];
  return levels === 0 || inner.some((each) => isDeeperThan(each, levels - 1));
}

/** Splits a growing text into blocks, reading each settled block once. So a delta costs the same in a long answer. */
export class BlockReader {
  /** How much of the text was given so far. */
  length = 0;
  /** The source of the blocks that are not settled. */
  tail = "";

  read(more: string): { settled: Token[]; open: Token[] } {
    this.tail += more.replaceAll("\r", "");
    this.length += more.length;
    const tokens = lex(this.tail);
    const blocks = tokens.flatMap(({ type }, index) => (type === "space" ? [] : index));
    const cut = blocks.at(-OPEN_BLOCKS) ?? 0;
    const source = tokens.slice(0, cut).reduce((joined, { raw }) => joined + raw, "");
    // The lexer does not always keep a block's source exactly. Such a block stays open.
    if (!this.tail.startsWith(source)) return { settled: [], open: tokens };
    this.tail = this.tail.slice(source.length);
    return { settled: tokens.slice(0, cut), open: tokens.slice(cut) };
  }
}
