import { THINKING_LEVELS } from "@turnwire/wire";
import type { ComponentChildren } from "preact";
import { useWatch } from "./context.js";

/** The model and the thinking level of the next prompt. */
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
