import { createHash } from "node:crypto";
import type { AgentInput, Attachment, InputItem, MediaInput, TranscriptSnapshot } from "@turnwire/wire";
import { ApiError, notFound } from "../api-error.js";
import type { Log } from "../log/log.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";

/** A key is `<thread id>/<attachment id>`, of letters, digits, `_` and `-`. Putting one twice puts the same bytes. */
export interface AttachmentStorage {
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Uint8Array | undefined>;
  delete(key: string): Promise<void>;
}

export interface Upload {
  bytes: Uint8Array;
  mediaType: string;
  filename?: string;
}

const keyOf = ({ summary }: Thread, attachmentId: string): string => `${summary.id}/${attachmentId}`;

/** A thread's files. Events refer to them, and never hold their bytes. */
export class Attachments {
  constructor(
    private readonly store: Store,
    private readonly log: Log,
    private readonly storage: AttachmentStorage,
  ) {}

  /** The id is a hash of the file, so that a request sent twice stores it once. */
  async add(thread: Thread, { bytes, mediaType, filename }: Upload): Promise<Attachment> {
    const hash = createHash("sha256")
      .update(JSON.stringify([mediaType, filename]))
      .update(bytes);
    const attachmentId = `att_${hash.digest("hex").slice(0, 32)}`;
    const url = `/agents/${thread.summary.agent}/threads/${thread.summary.id}/attachments/${attachmentId}`;
    const attachment = { attachmentId, mediaType, filename, size: bytes.length, url };
    await this.storage.put(keyOf(thread, attachmentId), bytes);
    const threadExists = await this.log.transact(thread.key, async (store) => {
      const exists = await store.threads.get(thread.key);
      if (exists) await store.attachments.create(thread.key, attachment);
      return exists;
    });
    if (threadExists) return attachment;
    await this.remove(thread, [attachmentId]);
    throw notFound("thread");
  }

  async read(thread: Thread, attachmentId: string): Promise<Attachment & Upload> {
    const attachment = await this.store.attachments.find(thread.key, attachmentId);
    const bytes = attachment && (await this.storage.get(keyOf(thread, attachmentId)));
    if (!attachment || !bytes) throw notFound("attachment");
    return { ...attachment, bytes };
  }

  async remove(thread: Thread, attachmentIds: string[]): Promise<void> {
    for (const id of attachmentIds) await this.storage.delete(keyOf(thread, id));
  }

  /** The prompt as it is logged: each file's content is stored, and replaced by a reference. */
  detach(thread: Thread, input: AgentInput): Promise<AgentInput> {
    return mapMedia(input, async ({ data, url, attachmentId, ...item }, field) => {
      const content = data ?? /^data:[^,]*;base64,(.+)$/s.exec(url ?? "")?.[1];
      if (content === undefined && attachmentId === undefined) {
        if (url && /^https?:\/\//i.test(url)) return { ...item, url };
        throw new ApiError("invalid_request", `${field}.url: must be an http(s) link or a base64 data: URL`);
      }
      const stored =
        content === undefined
          ? await this.store.attachments.find(thread.key, attachmentId ?? "")
          : await this.add(thread, { ...item, bytes: Buffer.from(content, "base64") });
      if (!stored)
        throw new ApiError("invalid_request", `${field}.attachmentId: this thread has no such attachment`);
      return {
        ...item,
        filename: item.filename ?? stored.filename,
        attachmentId: stored.attachmentId,
        url: stored.url,
      };
    });
  }

  /** Puts the content of each file into a history, in place, as a `data:` URL. */
  async inline(thread: Thread, { messages }: TranscriptSnapshot): Promise<void> {
    for (const part of messages.flatMap(({ parts }) => parts)) {
      if (part.type !== "file" || !part.url.startsWith("/")) continue;
      const bytes = await this.storage.get(keyOf(thread, part.url.slice(part.url.lastIndexOf("/") + 1)));
      if (bytes) part.url = `data:${part.mediaType};base64,${Buffer.from(bytes).toString("base64")}`;
    }
  }

  /** The prompt as the agent gets it, with the content back in. */
  attach(thread: Thread, input: AgentInput): Promise<AgentInput> {
    return mapMedia(input, async (item) => {
      if (item.attachmentId === undefined) return item;
      const { bytes } = await this.read(thread, item.attachmentId);
      return { ...item, data: Buffer.from(bytes).toString("base64") };
    });
  }
}

async function mapMedia(
  input: AgentInput,
  map: (item: MediaInput, field: string) => Promise<MediaInput>,
): Promise<AgentInput> {
  if (typeof input === "string") return input;
  const items: InputItem[] = [];
  for (const [index, item] of input.entries())
    items.push(item.type === "text" ? item : await map(item, `input[${index}]`));
  return items;
}
