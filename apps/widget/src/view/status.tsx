import { inputToText, THINKING_LEVELS } from "@turnwire/wire";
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

export function Pickers(): ComponentChildren {
  const { chat, t } = useWatch("chat");
  const { info, choice } = chat;
  if (!info) return null;
  const model = choice.model ?? info.model ?? "";
  const known = info.models.find(({ id }) => id === model);
  const levels = (known ?? info.models[0])?.thinkingLevels ?? THINKING_LEVELS;
  const level = choice.thinkingLevel ?? info.thinkingLevel;
  function choose(change: typeof choice): void {
    Object.assign(choice, change);
    chat.changes.touch("chat");
  }
  return (
    <>
      {info.models.some(({ id }) => id !== info.model) && (
        <select
          aria-label={t("model")}
          value={model}
          onChange={({ currentTarget }) => choose({ model: currentTarget.value || undefined })}
        >
          {!info.models.some(({ id }) => id === info.model) && (
            <option value={info.model ?? ""}>{info.model ?? t("defaultModel")}</option>
          )}
          {info.models.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      )}
      <select
        aria-label={t("thinking")}
        value={level}
        onChange={({ currentTarget }) =>
          choose({ thinkingLevel: THINKING_LEVELS.find((each) => each === currentTarget.value) })
        }
      >
        {THINKING_LEVELS.filter((each) => each === level || levels.includes(each)).map((each) => (
          <option key={each} value={each}>
            {t(`thinking_${each}`)}
          </option>
        ))}
      </select>
    </>
  );
}

const percent = new Intl.NumberFormat(undefined, { style: "percent" });

export function Gauge(): ComponentChildren {
  const { chat, t } = useWatch("chat", "usage");
  const { used = 0, size } = chat.conversation?.transcript.state.usage ?? {};
  if (!size) return null;
  const share = Math.min(1, used / size);
  const label = t("context", { percent: percent.format(share) });
  return (
    <span class="gauge" part="gauge" role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" />
        <circle cx="10" cy="10" r="8" pathLength="1" stroke-dasharray={`${share} 1`} />
      </svg>
      <span>{percent.format(share)}</span>
    </span>
  );
}
