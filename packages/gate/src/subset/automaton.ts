import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

/** With no condition, a move reads nothing. */
interface Move {
  to: number;
  when?: RegExp | "start" | "end";
}

const MAX_STATES = 20_000;
const LAST_CODE_POINT = 0x10ffff;
const [START, MATCHED] = [0, 1];

/** The first code point of each run on which `\d`, `\w`, `\s` or `.` gives one answer. */
const CLASS_EDGES = [
  0, 9, 10, 11, 13, 14, 32, 33, 48, 58, 65, 91, 95, 96, 97, 123, 0xa0, 0xa1, 0x1680, 0x1681, 0x2000, 0x200b,
  0x2028, 0x202a, 0x202f, 0x2030, 0x205f, 0x2060, 0x3000, 0x3001, 0xfeff, 0xff00,
];

const ANY = /./su;

/** A pattern as a nondeterministic automaton that reads a whole string, and accepts if the pattern matches somewhere in it. */
export class Automaton {
  /** False when a lookaround, `\b` or a backreference was let through, so that it accepts too much. */
  isExact = true;
  /** Between two neighbouring edges, all characters are alike to it. */
  readonly edges = new Set(CLASS_EDGES);
  readonly classes = new Map<string, RegExp>();
  private readonly moves: Move[][] = [[{ to: START, when: ANY }], [{ to: MATCHED, when: ANY }]];

  constructor(regex: RegExp) {
    this.link(this.build(parseRegExpLiteral(regex).pattern, this.link(START)), MATCHED);
  }

  start(): number[] {
    return this.closure([START], true, false);
  }

  step(states: number[], character: string): number[] {
    const next = states.flatMap(
      (state) =>
        this.moves[state]?.flatMap(({ to, when }) =>
          when instanceof RegExp && when.test(character) ? to : [],
        ) ?? [],
    );
    return this.closure(next, false, false);
  }

  accepts(states: number[], isEmpty: boolean): boolean {
    return this.closure(states, isEmpty, true).includes(MATCHED);
  }

  /** Whether it accepts whatever follows. */
  hasMatched = (states: number[]): boolean => states[0] === MATCHED;

  private closure(states: number[], atStart: boolean, atEnd: boolean): number[] {
    const all = new Set(states);
    for (const state of all)
      for (const { to, when } of this.moves[state] ?? [])
        if (!when || (when === "start" && atStart) || (when === "end" && atEnd)) all.add(to);
    return all.has(MATCHED) ? [MATCHED] : [...all].sort((a, b) => a - b);
  }

  /** Adds a move, by default to a new state, and gives where it leads. */
  private link(from: number, to = this.moves.push([]) - 1, when?: Move["when"]): number {
    if (to > MAX_STATES) throw new Error("A pattern repeats too often to be searched.");
    this.moves[from]?.push({ to, when });
    return to;
  }

  /** Gives the state after the node. */
  private build(node: AST.Pattern | AST.Element, from: number): number {
    switch (node.type) {
      case "Pattern":
      case "Group":
      case "CapturingGroup": {
        if (node.type === "Group" && node.modifiers)
          throw new Error("A pattern's modifiers are not understood.");
        const end = this.moves.push([]) - 1;
        for (const { elements } of node.alternatives)
          this.link(
            elements.reduce((at, element) => this.build(element, at), this.link(from)),
            end,
          );
        return end;
      }
      case "Quantifier": {
        const end = this.moves.push([]) - 1;
        let at = from;
        for (let n = 0; n < node.min; n++) at = this.build(node.element, this.link(at));
        at = this.link(at);
        if (node.max === Number.POSITIVE_INFINITY) this.link(this.build(node.element, this.link(at)), at);
        else
          for (let n = node.min; n < node.max; n++) {
            this.link(at, end);
            at = this.build(node.element, this.link(at));
          }
        return this.link(at, end);
      }
      case "Assertion":
        if (node.kind === "start" || node.kind === "end") return this.link(from, undefined, node.kind);
        this.isExact = false;
        return from;
      case "Backreference": {
        this.isExact = false;
        const loop = this.link(from);
        return this.link(this.link(loop, loop, ANY));
      }
      default: {
        if (!this.classes.has(node.raw)) this.addEdges(node);
        const test = this.classes.get(node.raw) ?? new RegExp(node.raw, "u");
        this.classes.set(node.raw, test);
        return this.link(from, undefined, test);
      }
    }
  }

  private addEdges(node: AST.Node): void {
    if (node.type === "Character") this.edges.add(node.value).add(Math.min(node.value + 1, LAST_CODE_POINT));
    else if (node.type === "CharacterClassRange") for (const end of [node.min, node.max]) this.addEdges(end);
    else if (node.type === "CharacterClass") for (const element of node.elements) this.addEdges(element);
    else if (node.type === "CharacterSet" && node.kind === "property") {
      const test = new RegExp(node.raw, "u");
      for (let point = 0, was = false; point <= LAST_CODE_POINT; point++) {
        const is = test.test(String.fromCodePoint(point));
        if (is !== was) this.edges.add(point);
        was = is;
      }
    }
  }
}
