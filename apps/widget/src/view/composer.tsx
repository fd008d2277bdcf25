import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWatch } from "./context.js";
import { IconButton } from "./controls.js";
import { Gauge } from "./gauge.js";
import { Icon } from "./icon.js";
import { Pickers } from "./pickers.js";

/** Safari ends a composition before it reports the Enter that confirmed it, and gives that key this code. */
const COMPOSITION_KEY = 229;

interface ComposerProps {
  field: RefObject<HTMLTextAreaElement | null>;
  files: File[];
  setFiles(change: (files: File[]) => File[]): void;
}

export function Composer({ field, files, setFiles }: ComposerProps): ComponentChildren {
  const { chat, t } = useWatch("chat", "turns");
  const [text, setText] = useState("");
  const [sending, setSending] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  /** The last prompt that may not have arrived. The same one again reuses its id, so it cannot run twice. */
  const unsure = useRef({ draft: "", turnId: "" }).current;
  const { conversation } = chat;
  const active = conversation?.active;
  const canSend = !sending && (text.trim() !== "" || files.length > 0);
  const add = (more: FileList | null | undefined): void => {
    const added = [...(more ?? [])];
    setFiles((earlier) => [...earlier, ...added]);
  };

  async function send(): Promise<void> {
    if (!canSend) return;
    const draft = JSON.stringify([text, chat.choice, files.map(({ name, size }) => [name, size])]);
    if (unsure.draft !== draft)
      Object.assign(unsure, { draft, turnId: `turn_${crypto.getRandomValues(new Uint32Array(2)).join("")}` });
    setSending(true);
    const sent = await chat.send(
      text.trim() ? [{ type: "text", text: text.trim() }] : [],
      files,
      unsure.turnId,
    );
    setSending(false);
    if (!sent) return;
    unsure.draft = "";
    // What was typed or attached meanwhile stays.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    setFiles((now) => now.filter((file) => !files.includes(file)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSITION_KEY)
      return;
    event.preventDefault();
    void send();
  }

  function onPaste(event: ClipboardEvent): void {
    // Text copied from an office program comes with a picture of itself.
    if (!event.clipboardData?.files.length || event.clipboardData.types.includes("text/rtf")) return;
    event.preventDefault();
    add(event.clipboardData.files);
  }

  function stop(): void {
    if (active) conversation?.thread.cancel(active.id).catch(chat.report);
    field.current?.focus();
  }

  return (
    <div class="composer" part="composer">
      {files.length > 0 && (
        <div class="files">
          {files.map((file, index) => (
            <span key={`${index} ${file.name}`} class="chip">
              <span>{file.name}</span>
              <IconButton
                icon="close"
                label={t("remove", { name: file.name })}
                onClick={() => setFiles((now) => now.toSpliced(index, 1))}
              />
            </span>
          ))}
        </div>
      )}
      <div class="field" data-text={text}>
        <textarea
          ref={field}
          rows={1}
          dir={text ? "auto" : undefined}
          value={text}
          aria-label={t("message")}
          placeholder={t("placeholder")}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
      </div>
      <div class="toolbar">
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <IconButton icon="attach" label={t("attach")} onClick={() => picker.current?.click()} />
        <Pickers />
        <span class="spacer" />
        <Gauge />
        {active && <IconButton class="stop" icon="stop" label={t("stop")} onClick={stop} />}
        <button
          type="button"
          class="icon-button primary"
          part="send"
          aria-label={t("send")}
          title={t("send")}
          aria-disabled={!canSend}
          onClick={send}
        >
          <Icon name="send" />
        </button>
      </div>
    </div>
  );
}
