import type { ReasoningPart } from "@turnwire/wire";
import type { Lane, Slot, TurnWriter } from "./writer.js";

export type TextKind = "text" | "reasoning";

/** A turn's text and reasoning, by any key that a translator likes. Empty text makes no part. */
export class TextParts {
  private readonly slots = new Map<string, Slot>();

  constructor(private readonly writer: TurnWriter) {}

  append(key: string, type: TextKind, text: string, lane?: Lane): void {
    if (text === "") return;
    let slot = this.slots.get(key);
    if (!slot || !this.writer.unfinished(slot)) {
      slot = this.writer.addPart(lane, { type, text: "", state: "streaming" });
      this.slots.set(key, slot);
    }
    this.writer.append(slot, { type: `${type}-delta`, text });
  }

  /** `whole` is the vendor's final text. It adds what the deltas lacked, but takes nothing back. */
  finish(
    key: string,
    type: TextKind,
    whole = "",
    lane?: Lane,
    extra?: Pick<ReasoningPart, "providerMetadata">,
  ): void {
    const slot = this.slots.get(key);
    const part = this.writer.unfinished(slot);
    if (!slot) {
      if (whole !== "" || extra) this.writer.addPart(lane, { type, text: whole, state: "done", ...extra });
    } else if (part?.type === type) {
      if (whole.startsWith(part.text)) this.append(key, type, whole.slice(part.text.length));
      this.writer.updatePart(slot, { ...part, state: "done", ...extra });
    }
    this.slots.delete(key);
  }
}
