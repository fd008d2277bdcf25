import { Lexer, type Token } from "marked";

/** The last blocks may still change: a list goes on after a blank line, and a paragraph can become a table. */
const OPEN_BLOCKS = 2;

export function lex(text: string): Token[] {
  try {
    return Lexer.lex(text, { gfm: true, breaks: true });
  } catch {
    // Thousands of nested quotes overflow the stack.
    return [{ type: "code", raw: text, text }];
  }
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
