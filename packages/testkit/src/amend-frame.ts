import type { ScriptedAnswer } from "./script.js";

/** The few fields of a stream frame, in any of the three formats, that are amended or counted. */
export interface Frame {
  type?: string;
  item?: Frame;
  output?: Frame[];
  name?: string;
  message?: Frame;
  response?: Frame;
  usage?: Record<string, unknown>;
  delta?: string | { text?: string };
  choices?: { delta?: { content?: string | null; tool_calls?: { index: number }[] } }[];
}

/** Adds what aimock cannot express: a tool's namespace, a call's signature, and cached tokens. */
export function amendFrame(frame: Frame, answer: ScriptedAnswer): void {
  for (const item of [frame.item, ...(frame.response?.output ?? [])]) {
    const [namespace, name] = item?.name?.split(".") ?? [];
    if (item?.type === "function_call" && name) Object.assign(item, { namespace, name });
  }
  for (const call of frame.choices?.[0]?.delta?.tool_calls ?? []) {
    const thought_signature = answer.toolCalls?.[call.index]?.thoughtSignature;
    if (thought_signature) Object.assign(call, { extra_content: { google: { thought_signature } } });
  }
  if (!answer.usage) return;
  const { input, output, cached = 0 } = answer.usage;
  if (frame.message?.usage) {
    Object.assign(frame.message.usage, { input_tokens: input, cache_read_input_tokens: cached });
  }
  if (frame.response?.usage) {
    Object.assign(frame.response.usage, {
      input_tokens: input + cached,
      input_tokens_details: { cached_tokens: cached },
      total_tokens: input + cached + output,
    });
  }
  if (frame.choices && frame.usage) {
    Object.assign(frame.usage, {
      prompt_tokens: input + cached,
      prompt_tokens_details: { cached_tokens: cached },
      total_tokens: input + cached + output,
    });
  }
}

/** The piece of the answer's text that a frame carries. */
export function frameText({ type, delta, choices }: Frame): string {
  if (typeof delta === "string") return type === "response.output_text.delta" ? delta : "";
  return delta?.text ?? choices?.[0]?.delta?.content ?? "";
}
