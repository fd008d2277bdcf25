import { type ComponentChildren, Fragment, h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useRedraw } from "../view/context.js";
import { BlockReader, lex } from "./blocks.js";
import { renderTokens } from "./tokens.js";

/** Preact skips an element that it has seen, but still visits it. In groups, there are few to visit. */
const GROUP = 32;
/** An open block of more than this many characters is read again only when it has grown by a share of itself. */
const LONG_BLOCK = 2000;
const GROWTH = 1 / 50;
const CATCH_UP_MS = 250;

/** The elements of a growing text. Those of a settled block are made once. */
class Rendering {
  private readonly reader = new BlockReader();
  private readonly groups: ComponentChildren[] = [];
  private settled: ComponentChildren[] = [];
  private last: ComponentChildren;

  isBehind(text: string): boolean {
    return this.reader.length < text.length;
  }

  render(text: string, mayWait: boolean): ComponentChildren {
    const { tail, length } = this.reader;
    if (
      text.length === length ||
      (mayWait && tail.length > LONG_BLOCK && text.length - length < tail.length * GROWTH)
    )
      return this.last;
    const { settled, open } = this.reader.read(text);
    this.settled.push(...renderTokens(settled));
    // Each block keeps its group and its place from the start, so it is never mounted twice.
    while (this.settled.length >= GROUP) this.groups.push(h("div", null, this.settled.splice(0, GROUP)));
    const rest = [...this.settled, ...renderTokens(open)];
    const tailGroups = Array.from({ length: Math.ceil(rest.length / GROUP) }, (_, n) =>
      h("div", null, rest.slice(n * GROUP, (n + 1) * GROUP)),
    );
    this.last = h(Fragment, null, [...this.groups, ...tailGroups]);
    return this.last;
  }
}

export function Markdown({ text, streaming }: { text: string; streaming: boolean }): ComponentChildren {
  const [rendering] = useState(() => new Rendering());
  const redraw = useRedraw();
  // A link's definition may come after its use, which only a reading of the whole can resolve.
  const whole = useMemo(
    () => !streaming && /^ {0,3}\[.+\]:/m.test(text) && <div>{renderTokens(lex(text))}</div>,
    [streaming, text],
  );
  const content = whole || rendering.render(text, streaming);
  useEffect(() => {
    if (whole || !rendering.isBehind(text)) return;
    const timer = setTimeout(() => {
      rendering.render(text, false);
      redraw();
    }, CATCH_UP_MS);
    return () => clearTimeout(timer);
  });
  return <div class="markdown">{content}</div>;
}
