import type { ToolAttachment } from "@turnwire/wire";
import { type ComponentChildren, h } from "preact";
import { reveal } from "../markdown/safety.js";
import { useUi } from "./context.js";
import { Scroller } from "./controls.js";

/** What a call does: its commands and diffs, or else its input as it is. */
export function CallDetails({
  attachments = [],
  input,
}: {
  attachments?: ToolAttachment[];
  input: unknown;
}): ComponentChildren {
  const { t } = useUi();
  const shown = attachments.flatMap(({ diff, path = "", command }) => {
    if (diff !== undefined) return <Diff diff={diff} path={path} />;
    return command === undefined ? [] : <Plain label={t("input")} text={reveal(command)} class="command" />;
  });
  if (shown.length > 0) return shown;
  const json = JSON.stringify(input ?? {}, null, 2);
  return json !== "{}" && <Plain label={t("input")} text={reveal(json)} />;
}

export function Plain({
  label,
  text,
  class: name,
}: {
  label: string;
  text: string;
  class?: string;
}): ComponentChildren {
  return (
    <Scroller label={label}>
      <pre dir="ltr" class={name}>
        {text}
      </pre>
    </Scroller>
  );
}

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk", "\\": "hunk" };

function Diff({ diff, path }: { diff: string; path: string }): ComponentChildren {
  const lines = reveal(diff.replaceAll("\r\n", "\n"))
    .replace(/^--- .*\n\+\+\+ .*\n/, "")
    .replace(/\n$/, "")
    .split("\n");
  return (
    <Scroller label={useUi().t("changes", { path })}>
      <pre dir="ltr" class="diff" part="diff">
        <span class="hunk">{reveal(path)}</span>
        {lines.map((line) => h("span", { class: LINE_CLASSES[line.charAt(0)] }, line || " "))}
      </pre>
    </Scroller>
  );
}
