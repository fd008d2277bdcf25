export interface TextInput {
  type: "text";
  id?: string;
  /** Not empty. */
  text: string;
}

interface Media {
  type: "image" | "file";
  id?: string;
  mediaType: string;
  filename?: string;
  /** A `data:` URL holds the content. An `http` or `https` one is passed on as a link, never fetched. */
  url?: string;
  /** The content, in base64. */
  data?: string;
  /** An attachment that was uploaded to the same thread. */
  attachmentId?: string;
}

/** An image or a file, with at least one of its three sources. */
export type MediaInput = Media & ({ url: string } | { data: string } | { attachmentId: string });

export type InputItem = TextInput | MediaInput;

/** A prompt. */
export type AgentInput = string | InputItem[];

/** The text of a prompt without its images and files, one item a line. */
export function inputToText(input: AgentInput): string {
  if (typeof input === "string") return input;
  return input.flatMap((item) => (item.type === "text" ? [item.text] : [])).join("\n");
}
