import type { ComponentChildren } from "preact";
import { useWatch } from "./context.js";

const percent = new Intl.NumberFormat(undefined, { style: "percent" });

/** How full the model's context is. */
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
