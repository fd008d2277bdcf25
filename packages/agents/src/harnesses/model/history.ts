import type { Message, Part, SettledStatus, ToolPart } from "@turnwire/wire";
import type {
  AssistantModelMessage,
  ModelMessage,
  ProviderMetadata,
  ToolResultPart,
  UserModelMessage,
} from "ai";
import { isCompactCommand, type PromptItem, readPrompt, withBriefing } from "../../turn/prompt.js";
import type { Turn } from "../../turn/turn.js";
import { inlineFile, isTextFile } from "../inline-file.js";
import { readCallMetadata } from "./call-metadata.js";

/** Marks the reasoning part that stands for all that came before it. */
export const SUMMARY = { providerMetadata: { turnwire: { summary: true } } };

/** Calls that completed after they were closed, by `toolCallId`. */
type Settled = Record<string, SettledStatus>;

/** The model's context, rebuilt from the transcript for every request. So a restart changes nothing in it. */
export function toModelMessages({ writer, plan }: Turn): ModelMessage[] {
  const { messages, turns } = writer.transcript.state;
  const live = writer.transcript.turn(plan.turnId)?.messageIds[0];
  // A prompt that failed before any answer is left out, or one bad prompt would fail every turn after it.
  const isSummary = (id: string): boolean =>
    summaryIn(writer.transcript.message(id)?.parts ?? []) !== undefined;
  const failed = turns.filter(
    ({ error, messageIds }) => error && error.code !== "interrupted" && messageIds.slice(1).every(isSummary),
  );
  const skipped = new Set(failed.map(({ messageIds }) => messageIds[0]));
  const settled: Settled = Object.assign({}, ...turns.map((turn) => turn.settled));
  const convert = (message: Message | undefined): ModelMessage[] => {
    if (!message || skipped.has(message.id)) return [];
    if (message.role === "assistant") return fromAssistant(message.parts, settled);
    // The new prompt's files are in the plan. Its message may only point at the host's copies.
    const prompt = message.id === live && !plan.results ? plan.prompt : message.parts.flatMap(toPromptItems);
    const whole = message.id === live ? withBriefing(plan.briefing, prompt) : prompt;
    return isCompactCommand(prompt) ? [] : [{ role: "user", content: whole.map(toUserPart) }];
  };

  const cut = messages.findLastIndex(({ parts }) => summaryIn(parts) !== undefined);
  const summary = messages[cut];
  if (!summary) return messages.flatMap(convert);
  const interrupted =
    turns.findLast(({ messageIds }) => messageIds.includes(summary.id))?.messageIds[0] ?? "";
  return [
    { role: "user", content: `A summary of our conversation so far:\n\n${summaryIn(summary.parts)}` },
    ...[writer.transcript.message(interrupted), ...messages.slice(cut + 1)].flatMap(convert),
  ];
}

function summaryIn([part]: Part[]): string | undefined {
  return part?.type === "reasoning" && part.providerMetadata?.turnwire ? part.text : undefined;
}

function toPromptItems(part: Part): PromptItem[] {
  if (part.type === "text") return [{ type: "text", text: part.text }];
  if (part.type !== "file") return [];
  const { mediaType, filename, url } = part;
  if (!/^(data|https?):/i.test(url))
    return [{ type: "text", text: `[${filename ?? "A file"} is no longer available.]` }];
  return readPrompt([
    { type: /^image\/(?!svg)/i.test(mediaType) ? "image" : "file", mediaType, filename, url },
  ]);
}

function toUserPart(item: PromptItem): Exclude<UserModelMessage["content"], string>[number] {
  if (item.type === "text") return item;
  const { mediaType, filename } = item;
  // Bytes, never a string, which the AI SDK would fetch if it looked like a URL.
  const data = Buffer.from(item.data, "base64");
  if (item.type === "image") return { type: "image", mediaType, image: data };
  return isTextFile(item)
    ? { type: "text", text: inlineFile(item) }
    : { type: "file", mediaType, filename, data };
}

function fromAssistant(parts: Part[], settled: Settled): ModelMessage[] {
  const signed = parts.flatMap((part) => readCallMetadata(part) ?? []);
  const content = parts.flatMap((part): Exclude<AssistantModelMessage["content"], string> => {
    if (part.type === "text") return part.text.trim() === "" ? [] : [{ type: "text", text: part.text }];
    if (part.type === "tool") {
      return [
        {
          type: "tool-call",
          toolCallId: part.toolCallId,
          toolName: part.toolName,
          input: "input" in part.state ? part.state.input : {},
          providerOptions: signed.find(({ toolCallId }) => toolCallId === part.toolCallId)?.metadata,
        },
      ];
    }
    if (part.type !== "reasoning" || readCallMetadata(part)) return [];
    // It is what the AI SDK gave us, after a trip through JSON.
    return [
      {
        type: "reasoning",
        text: part.text,
        providerOptions: part.providerMetadata as ProviderMetadata | undefined,
      },
    ];
  });
  if (content.every(({ type }) => type === "reasoning")) return [];
  const results = parts.filter((part) => part.type === "tool").map((part) => toResult(part, settled));
  return [
    { role: "assistant", content },
    ...(results.length > 0 ? [{ role: "tool" as const, content: results }] : []),
  ];
}

function toResult({ toolCallId, toolName, state }: ToolPart, settled: Settled): ToolResultPart {
  const late = settled[toolCallId];
  const output: ToolResultPart["output"] = late
    ? {
        type: "text",
        value: JSON.stringify({ status: late, note: "It was closed first, and settled later." }),
      }
    : state.status === "completed"
      ? { type: "text", value: state.output || "(no output)" }
      : { type: "error-text", value: state.status === "failed" ? state.error : "This call has no result." };
  return { type: "tool-result", toolCallId, toolName, output };
}
