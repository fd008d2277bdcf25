import type { ThreadClient } from "@turnwire/client";
import { parseInteractiveHandshake } from "@turnwire/interactive";
import type { InteractiveBinding, InteractiveResultRequest } from "@turnwire/wire";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUi } from "./context.js";
import { IconButton } from "./controls.js";
import { Icon } from "./icon.js";

interface StepProps {
  thread: ThreadClient;
  toolCallId: string;
  binding: InteractiveBinding;
}

/** All that a checkout needs, and not the right to navigate the host's page. */
const SANDBOX =
  "allow-scripts allow-forms allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-modals";

/** An open call of an interactive tool: its page, in a frame, a dialog or a window. It goes when the call settles. */
export function InteractiveStep({
  thread,
  toolCallId,
  binding: { surface, embedOrigin },
}: StepProps): ComponentChildren {
  const { chat, t } = useUi();
  const [url, setUrl] = useState<string>();
  const [stage, setStage] = useState<"shown" | "inWindow" | "confirming" | "failed">("shown");
  const frame = useRef<HTMLIFrameElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const page = useRef<{ window?: Window | null; heard?: InteractiveResultRequest }>({}).current;
  const { host } = new URL(embedOrigin);
  const title = t("step", { host });

  function fail(error: unknown): void {
    // A conflict means that it was settled elsewhere, and the stream is about to say so.
    if (Object(error).code !== "conflict") chat.report(error);
    setStage("failed");
  }

  function initiate(): void {
    setStage("shown");
    thread.initiateTool(toolCallId).then((answer) => answer.interactive && setUrl(answer.embedUrl), fail);
  }

  function report(handshake: InteractiveResultRequest): void {
    page.heard = handshake;
    setStage("confirming");
    thread.reportOutcome(toolCallId, handshake).catch(fail);
  }

  function toWindow(): void {
    // With its opener, which is how the page answers.
    page.window = window.open(url, `turnwire-${toolCallId}`, "popup,width=520,height=720");
    if (page.window) setStage("inWindow");
  }

  useLayoutEffect(() => {
    function onMessage({ data, origin, source }: MessageEvent): void {
      const isOwn = source && (source === frame.current?.contentWindow || source === page.window);
      const handshake = isOwn && !page.heard && parseInteractiveHandshake(data, origin, embedOrigin);
      if (handshake) report(handshake);
    }
    addEventListener("message", onMessage);
    initiate();
    return () => removeEventListener("message", onMessage);
  }, []);

  const isFramed = url && stage === "shown";
  useEffect(() => {
    const element = dialog.current;
    const around = element?.parentElement;
    if (!around) return;
    // Inside a closed launcher it would block the host's page unseen, so it waits until it has room.
    const observer = new ResizeObserver(
      () => around.offsetWidth > 0 && element.isConnected && !element.open && element.showModal(),
    );
    observer.observe(around);
    return () => observer.disconnect();
  }, [isFramed]);

  const cancel = (): void => report({ status: "cancelled" });
  const content = (
    <>
      <p class="step-head">
        <bdi class="title">{host}</bdi>
        <span class="spacer" />
        {url && stage !== "confirming" && (
          <IconButton icon="window" label={t("openWindow")} onClick={toWindow} />
        )}
        <IconButton icon="close" label={t("cancelStep")} onClick={cancel} />
      </p>
      {isFramed ? (
        <iframe
          ref={frame}
          src={url}
          title={title}
          sandbox={SANDBOX}
          allow="payment"
          referrerpolicy="strict-origin"
        />
      ) : (
        <p class="step-note" role="status">
          {stage === "failed" ? <Icon name="alert" /> : <span class="spinner" />}
          {t(stage === "shown" ? "running" : stage)}
          {stage === "failed" && (
            <button
              type="button"
              class="button"
              onClick={() => (page.heard ? report(page.heard) : initiate())}
            >
              {t("retry")}
            </button>
          )}
        </p>
      )}
    </>
  );
  return surface === "modal" && isFramed ? (
    // The key is stopped here, or it would close a launcher too.
    <dialog
      ref={dialog}
      class="step"
      part="interactive"
      aria-label={title}
      onClose={cancel}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {content}
    </dialog>
  ) : (
    <section class="step" part="interactive" aria-label={title}>
      {content}
    </section>
  );
}
