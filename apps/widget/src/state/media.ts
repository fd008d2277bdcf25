import type { MediaInput } from "@turnwire/wire";

/** From an upload, or from the file part of a prompt that is sent again. */
export function toMediaInput({
  mediaType,
  filename,
  url,
}: {
  mediaType: string;
  filename?: string;
  url: string;
}): MediaInput {
  const source = url.startsWith("/") ? { attachmentId: url.slice(url.lastIndexOf("/") + 1) } : { url };
  return { type: isPicture(mediaType) ? "image" : "file", mediaType, filename, ...source };
}

/** Not SVG, which is a document that can hold scripts. */
export const isPicture = (mediaType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(mediaType);
