import { isDeepStrictEqual } from "node:util";
import type { ToolAttachment, ToolKind, ToolLocation, ToolPart, ToolState } from "@turnwire/wire";
import { newId } from "../ids.js";
import type { Lane, Slot, TurnWriter } from "./writer.js";

/** A call, in our words. */
export interface ToolCall {
  toolName: string;
  input: Record<string, unknown>;
  kind: ToolKind;
  title: string;
  locations?: ToolLocation[];
  /** The command that it runs, or the diffs that it applies. */
  attachments?: ToolAttachment[];
}

interface Entry {
  slot: Slot;
  toolCallId: string;
  call?: ToolCall;
  /** Of live output so far. */
  bytes: number;
  /** When its output was last replaced. */
  replacedAt?: number;
  /** Holds back a replacement that came too soon after that. */
  timer?: NodeJS.Timeout;
}

const REPLACE_INTERVAL_MS = 250;
const CUT = "\n[output cut: too long]";

/** A turn's tool calls, by the vendor's ids. An id that comes again after its call has ended is a new call. */
export class ToolParts {
  private readonly entries = new Map<string, Entry>();
  /** The keys of calls that the host has taken over, until the vendor says that they have ended. */
  private readonly claimed = new Map<string, () => void>();

  constructor(
    private readonly writer: TurnWriter,
    private readonly maxOutputBytes: number,
  ) {}

  /** Our id for the latest call with this key. */
  idOf(key: string | null | undefined): string | undefined {
    return key ? this.entries.get(key)?.toolCallId : undefined;
  }

  /** The call with this key, if it has started and not ended. */
  running(key: string): ToolCall | undefined {
    return this.unfinished(key)?.entry.call;
  }

  /** The key of a running call, for a vendor that speaks of one without its id. The same input decides among several. */
  keyOf({ toolName, input }: Pick<ToolCall, "toolName" | "input">): string | undefined {
    const keys = [...this.entries]
      .filter(([key, entry]) => key !== entry.toolCallId && this.running(key)?.toolName === toolName)
      .map(([key]) => key);
    return keys.find((key) => isDeepStrictEqual(this.running(key)?.input, input)) ?? keys[0];
  }

  /** Takes a running call over: from now on its key is our own id, and what the vendor says of it is ignored. */
  claim(key: string, onVendorEnd: () => void): { toolCallId: string; messageId: string } | undefined {
    const entry = this.unfinished(key)?.entry;
    if (!entry) return undefined;
    this.entries.delete(key);
    this.entries.set(entry.toolCallId, entry);
    this.claimed.set(key, onVendorEnd);
    return { toolCallId: entry.toolCallId, messageId: entry.slot.position.messageId };
  }

  /** Takes over a call that an earlier process left open. Its key is our own id. */
  adopt(toolCallId: string): ToolCall | undefined {
    const slot = this.writer.slotOfCall(toolCallId);
    const part = this.writer.unfinished(slot);
    if (!slot || part?.type !== "tool" || part.state.status !== "in_progress") return undefined;
    const { toolName, kind = "other", title = toolName } = part;
    const call = { toolName, kind, title, input: part.state.input };
    this.entries.set(toolCallId, { slot, toolCallId, call, bytes: 0 });
    return call;
  }

  /** The model has begun to write a call. */
  announce(key: string, toolName: string, kind: ToolKind, lane?: Lane): void {
    if (!this.unfinished(key))
      this.add(key, lane, { toolName, kind, state: { status: "pending", partialInput: "" } });
  }

  appendInput(key: string, input: string): void {
    const open = this.unfinished(key);
    if (open?.part.state.status !== "pending" || input === "") return;
    const { toolCallId, toolName } = open.part;
    this.writer.append(open.entry.slot, { type: "tool-input-delta", toolCallId, toolName, input });
  }

  /** The call's input is known. It may be said again, with more detail or the same. */
  start(key: string, call: ToolCall, lane?: Lane): void {
    const open = this.unfinished(key);
    if (this.claimed.has(key) || (open && isDeepStrictEqual(open.entry.call, call))) return;
    const { input, attachments: _, ...fields } = call;
    const earlier =
      open?.part.state.status === "in_progress" ? open.part.state : { time: { start: Date.now() } };
    const state: ToolState = { ...earlier, status: "in_progress", input, title: call.title };
    if (open) this.writer.updatePart(open.entry.slot, { ...open.part, ...fields, state });
    (open?.entry ?? this.add(key, lane, { ...fields, state })).call = call;
  }

  appendOutput(key: string, chunk: string): void {
    const open = this.unfinished(key);
    if (open?.part.state.status !== "in_progress" || open.entry.bytes > this.maxOutputBytes || chunk === "")
      return;
    const text = cap(chunk, this.maxOutputBytes - open.entry.bytes);
    open.entry.bytes += Buffer.byteLength(chunk);
    this.writer.append(open.entry.slot, {
      type: "tool-output-delta",
      toolCallId: open.entry.toolCallId,
      text,
    });
  }

  /** For a vendor that repeats the whole output each time. What only grows is sent as a delta. */
  replaceOutput(key: string, whole: string): void {
    const open = this.unfinished(key);
    if (open?.part.state.status !== "in_progress") return;
    const { entry, part } = open;
    const shown = open.part.state.output ?? "";
    const wait = (entry.replacedAt ?? 0) + REPLACE_INTERVAL_MS - Date.now();
    clearTimeout(entry.timer);
    if (whole.startsWith(shown)) this.appendOutput(key, whole.slice(shown.length));
    else if (wait > 0)
      entry.timer = setTimeout(() => this.entries.get(key) === entry && this.replaceOutput(key, whole), wait);
    else {
      const output = cap(whole, this.maxOutputBytes);
      Object.assign(entry, { replacedAt: Date.now(), bytes: Buffer.byteLength(whole) });
      if (output !== shown)
        this.writer.updatePart(entry.slot, { ...part, state: { ...open.part.state, output } });
    }
  }

  /** Without `attachments`, those that the call started with are kept. */
  complete(key: string, output: string, attachments?: ToolAttachment[]): void {
    this.finish(key, (call, time) => ({
      status: "completed",
      input: call?.input ?? {},
      output: cap(output, this.maxOutputBytes),
      title: call?.title ?? "",
      time,
      attachments: (attachments ?? call?.attachments)?.map((each) =>
        each.diff ? { ...each, diff: cap(each.diff, this.maxOutputBytes) } : each,
      ),
    }));
  }

  fail(key: string, error: string): void {
    this.finish(key, (call, time) => ({
      status: "failed",
      input: call?.input ?? {},
      error: cap(error, this.maxOutputBytes),
      time,
    }));
  }

  private finish(
    key: string,
    last: (call: ToolCall | undefined, time: { start: number; end: number }) => ToolState,
  ): void {
    this.claimed.get(key)?.();
    this.claimed.delete(key);
    const open = this.unfinished(key);
    if (!open) return;
    const { entry, part } = open;
    const end = Date.now();
    const start = "time" in part.state ? part.state.time.start : end;
    this.writer.updatePart(entry.slot, { ...part, state: last(entry.call, { start, end }) });
  }

  private add(key: string, lane: Lane, fields: Pick<ToolPart, "toolName" | "kind" | "state">): Entry {
    const toolCallId = newId("call");
    const entry = {
      slot: this.writer.addPart(lane, { type: "tool", toolCallId, ...fields }),
      toolCallId,
      bytes: 0,
    };
    this.entries.set(key, entry);
    return entry;
  }

  private unfinished(key: string): { entry: Entry; part: ToolPart } | undefined {
    const entry = this.entries.get(key);
    const part = this.writer.unfinished(entry?.slot);
    return entry && part?.type === "tool" ? { entry, part } : undefined;
  }
}

export function cap(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read) + CUT;
}
