import {
  type AgentInput,
  addTokenUsage,
  createTranscript,
  type Delta,
  isFinishedPart,
  type LifecycleEvent,
  type MessageStartedEvent,
  type Part,
  type Role,
  type TokenUsage,
  type Transcript,
  type TurnResult,
} from "@turnwire/wire";
import { newId } from "../ids.js";
import { closeTurn } from "./close-turn.js";
import { dataUrl } from "./prompt.js";

type Without<T, Keys extends PropertyKey> = T extends unknown ? Omit<T, Keys> : never;
export type EventBody = Without<LifecycleEvent, "timestamp" | "sessionId" | "turnId">;
export type PartBody = Without<Part, "id" | "sessionId" | "messageId" | "parentToolUseId">;

/** Where a part stands in its turn. */
export interface Slot {
  partId: string;
  position: { messageId: string; outputIndex: number; partIndex: number; parentToolUseId?: string };
}

/** The `toolCallId` of the call that started a sub-agent, or nothing for the main agent. */
export type Lane = string | undefined;

/**
 * Keeps the rules of a stream, so that a translator only says what happened. It opens a message for
 * the first part that needs one, gives out the ids, and writes nothing after the turn's end.
 */
export class TurnWriter {
  /** Goes on each message that starts from now on. */
  metadata: MessageStartedEvent["metadata"];
  private readonly open = new Map<Lane, { messageId: string; outputIndex: number; slots: Slot[] }>();
  private spent: Pick<TurnResult, "tokens" | "cost"> = {};
  private ended = false;

  constructor(
    readonly ids: { sessionId: string; turnId: string },
    private readonly send: (event: LifecycleEvent) => void,
    readonly transcript: Transcript = createTranscript(),
  ) {}

  emit(body: EventBody): void {
    this.write({ ...body, timestamp: Date.now(), sessionId: this.ids.sessionId, turnId: this.ids.turnId });
  }

  /** Starts the turn, and repeats its prompt. */
  begin(input: AgentInput): void {
    this.emit({ type: "turn.started" });
    for (const part of promptParts(input)) this.addPart(undefined, part, "user");
    this.endMessage();
  }

  addPart(lane: Lane, body: PartBody, role: Role = "assistant"): Slot {
    let message = this.open.get(lane);
    if (!message) {
      const messageId = newId("msg");
      const outputIndex = this.transcript.turn(this.ids.turnId)?.messageIds.length ?? 0;
      const metadata = role === "assistant" ? this.metadata : undefined;
      this.emit({ type: "message.started", messageId, outputIndex, role, parentToolUseId: lane, metadata });
      message = { messageId, outputIndex, slots: [] };
      this.open.set(lane, message);
    }
    const { messageId, outputIndex, slots } = message;
    const position = { messageId, outputIndex, partIndex: slots.length, parentToolUseId: lane };
    const slot = { partId: newId("prt"), position };
    slots.push(slot);
    this.updatePart(slot, body);
    return slot;
  }

  updatePart({ partId: id, position }: Slot, body: PartBody): void {
    const { messageId, parentToolUseId } = position;
    const part = { ...body, id, sessionId: this.ids.sessionId, messageId, parentToolUseId };
    this.emit({ type: "message.part", ...position, part });
  }

  append({ partId, position }: Slot, delta: Delta): void {
    this.emit({ type: "message.part.delta", ...position, partId, delta });
  }

  /** The slot of a call that an earlier process wrote. */
  slotOfCall(toolCallId: string): Slot | undefined {
    for (const [outputIndex, messageId] of this.transcript.turn(this.ids.turnId)?.messageIds.entries() ??
      []) {
      for (const [partIndex, part] of this.transcript.message(messageId)?.parts.entries() ?? []) {
        if (part.type !== "tool" || part.toolCallId !== toolCallId) continue;
        return {
          partId: part.id,
          position: { messageId, outputIndex, partIndex, parentToolUseId: part.parentToolUseId },
        };
      }
    }
    return undefined;
  }

  /** The part as it stands, unless it is finished. */
  unfinished(slot: Slot | undefined): Part | undefined {
    const part = slot && this.transcript.part(slot.partId);
    return part && !isFinishedPart(part) ? part : undefined;
  }

  /** Finishes the text of the lane's open message, if it has one. Its tool calls go on. */
  endMessage(lane?: Lane): void {
    const message = this.open.get(lane);
    if (!message) return;
    this.open.delete(lane);
    for (const slot of message.slots) {
      const part = this.unfinished(slot);
      if (part?.type === "text" || part?.type === "reasoning")
        this.updatePart(slot, { ...part, state: "done" });
    }
    this.emit({ type: "message.ended", messageId: message.messageId });
  }

  /** Adds to the turn's figures, which are reported however it ends. */
  spend(tokens: TokenUsage | undefined, cost?: number): void {
    if (tokens) this.spent.tokens = this.spent.tokens ? addTokenUsage(this.spent.tokens, tokens) : tokens;
    if (cost !== undefined) this.spent.cost = (this.spent.cost ?? 0) + cost;
  }

  end(result: TurnResult | "parked"): void {
    const whole = result === "parked" ? result : { ...result, ...this.spent };
    for (const event of closeTurn(this.transcript, this.ids, whole)) this.write(event);
    this.ended = true;
  }

  private write(event: LifecycleEvent): void {
    if (this.ended) return;
    this.transcript.apply(event);
    this.send(event);
  }
}

/** The parts of the message that repeats a prompt. A file keeps its `url`, so a host can point at its own copy. */
function promptParts(input: AgentInput): PartBody[] {
  const items = typeof input === "string" ? [{ type: "text", text: input } as const] : input;
  return items.map((item) =>
    item.type === "text"
      ? { type: "text", text: item.text, state: "done" }
      : { type: "file", mediaType: item.mediaType, filename: item.filename, url: item.url ?? dataUrl(item) },
  );
}
