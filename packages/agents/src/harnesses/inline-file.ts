import { AgentError } from "../agent-error.js";
import type { PromptMedia } from "../turn/prompt.js";

const TEXT_TYPES = /^text\/|^application\/(.*\+)?(json|xml|yaml|x-yaml|toml|javascript|sql|x-sh)\b/i;

export function isTextFile({ mediaType }: PromptMedia): boolean {
  return TEXT_TYPES.test(mediaType);
}

/** A text file as a piece of the prompt. The fence is longer than any inside it, so the file stays a file. */
export function inlineFile(file: PromptMedia): string {
  const name = JSON.stringify(file.filename ?? "attachment");
  if (!isTextFile(file)) {
    throw new AgentError(
      "unsupported",
      `This agent cannot read ${name}, a file of the type ${file.mediaType}.`,
    );
  }
  const text = new TextDecoder().decode(Buffer.from(file.data, "base64"));
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `The attached file ${name}:\n${fence}\n${text}\n${fence}`;
}
