import { isUtf8 } from "node:buffer";
import { AgentError } from "../agent-error.js";
import type { PromptMedia } from "../turn/prompt.js";

/** By content, because browsers call a `.ts` file a video and a `.py` file nothing. A PDF can be all ASCII. */
export function isTextFile({ mediaType, data }: PromptMedia): boolean {
  const bytes = Buffer.from(data, "base64");
  return !/^application\/pdf/i.test(mediaType) && isUtf8(bytes) && !bytes.includes(0);
}

/** A text file as a piece of the prompt. The fence is longer than any inside it, so the file stays a file. */
export function inlineFile(file: PromptMedia): string {
  const name = JSON.stringify(file.filename ?? "attachment");
  if (!isTextFile(file)) {
    throw new AgentError(
      "unsupported",
      `This agent cannot read ${name} (${file.mediaType}): it is not text in UTF-8.`,
    );
  }
  const text = new TextDecoder().decode(Buffer.from(file.data, "base64"));
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `The attached file ${name}:\n${fence}\n${text}\n${fence}`;
}
