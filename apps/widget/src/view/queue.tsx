import { inputToText } from "@turnwire/wire";
import type { ComponentChildren } from "preact";
import type { Conversation } from "../state/conversation.js";
import { useWatch } from "./context.js";
import { IconButton } from "./controls.js";

/** The prompts that wait behind the running turn. */
export function Queue({ conversation }: { conversation: Conversation }): ComponentChildren {
  const { chat, t } = useWatch("turns");
  const { active } = conversation;
  const queued = conversation.transcript.state.turns.filter(
    (turn) => turn.status === "queued" && turn !== active,
  );
  return queued.map(({ id, input = "" }) => {
    const prompt = inputToText(input) || t("file");
    return (
      <div key={id} class="queued" part="queued">
        <strong>{t("queued")}</strong>
        <bdi class="title">{prompt}</bdi>
        <IconButton
          icon="close"
          label={t("withdraw", { prompt: prompt.slice(0, 60) })}
          onClick={() => conversation.thread.cancel(id).catch(chat.report)}
        />
      </div>
    );
  });
}
