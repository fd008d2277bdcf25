import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Ui, UiContext } from "./context.js";
import { Icon } from "./icon.js";
import { Panel } from "./panel.js";

export function App({
  chat,
  t,
  suggestions,
  launcher,
}: Ui & { suggestions: string[]; launcher: boolean }): ComponentChildren {
  const ui = useMemo(() => ({ chat, t }), [chat]);
  /** Undefined until it is first opened. */
  const [open, setOpen] = useState<boolean>();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (open === false) button.current?.focus();
  }, [open]);

  return (
    <UiContext.Provider value={ui}>
      <Panel
        suggestions={suggestions}
        hidden={launcher && !open}
        onClose={launcher ? () => setOpen(false) : undefined}
      />
      {launcher && !open && (
        <button
          ref={button}
          type="button"
          class="launcher primary"
          part="launcher"
          aria-label={t("openChat")}
          onClick={() => setOpen(true)}
        >
          <Icon name="chat" />
        </button>
      )}
    </UiContext.Provider>
  );
}
