import type { Part, ToolPart } from "@turnwire/wire";
import type { ComponentChildren } from "preact";
import { Markdown } from "../markdown/markdown.js";
import { memo, useWatch } from "./context.js";
import { Fold } from "./controls.js";
import { FileChip } from "./file-chip.js";
import { ToolCard } from "./tool-card.js";

interface Place {
  id: string;
  turnId: string;
}

/** A sub-agent's message shows only under the call that is its `parent`. */
export const MessageView = memo(({ id, turnId, parent }: Place & { parent?: string }): ComponentChildren => {
  const message = useWatch(id).chat.conversation?.transcript.message(id);
  if (!message?.parts[0] || message.parts[0].parentToolUseId !== parent) return null;
  return (
    <div class={`message ${message.role}`} part={`message ${message.role}`}>
      {message.parts.map((part) =>
        message.role === "user" && part.type === "text" ? (
          <p key={part.id} class="bubble" dir="auto">
            {part.text}
          </p>
        ) : (
          <PartView key={part.id} id={part.id} turnId={turnId} />
        ),
      )}
    </div>
  );
});

const PartView = memo(({ id, turnId }: Place): ComponentChildren => {
  const { chat, t } = useWatch(id);
  const part: Part | undefined = chat.conversation?.transcript.part(id);
  if (part?.type === "tool") return <Call part={part} turnId={turnId} />;
  if (part?.type === "file") return <FileChip part={part} />;
  if (!part?.text) return null;
  // The part goes on growing in place, so the view gets it as it is now.
  const now = { id, text: part.text };
  const textFrom = (offset: number): string => chat.conversation?.textFrom(now, offset) ?? "";
  const text = <Markdown text={now.text} textFrom={textFrom} streaming={part.state === "streaming"} />;
  if (part.type === "text") return text;
  return (
    <Fold class="reasoning" summary={t(part.providerMetadata?.turnwire ? "summary" : "reasoning")}>
      {() => text}
    </Fold>
  );
});

function Call({ part, turnId }: { part: ToolPart; turnId: string }): ComponentChildren {
  const { toolCallId } = part;
  const transcript = useWatch(toolCallId).chat.conversation?.transcript;
  const nested =
    transcript
      ?.turn(turnId)
      ?.messageIds.filter((id) => transcript.message(id)?.parts[0]?.parentToolUseId === toolCallId) ?? [];
  return (
    <ToolCard part={part} isLate={transcript?.turn(turnId)?.settled?.[toolCallId] === "completed"}>
      {nested.map((id) => (
        <MessageView key={id} id={id} turnId={turnId} parent={toolCallId} />
      ))}
    </ToolCard>
  );
}
