import type { Attachment } from "@turnwire/wire";
import type { Db } from "./tables.js";

export class AttachmentRows {
  constructor(private readonly db: Db) {}

  async create(threadKey: number, attachment: Attachment): Promise<void> {
    await this.db
      .insertInto("attachments")
      .values({ thread_key: threadKey, id: attachment.attachmentId, details: JSON.stringify(attachment) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find(threadKey: number, id: string): Promise<Attachment | undefined> {
    const query = this.db.selectFrom("attachments").select("details").where("thread_key", "=", threadKey);
    const row = await query.where("id", "=", id).executeTakeFirst();
    return row && JSON.parse(row.details);
  }

  async ids(threadKey: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom("attachments")
      .select("id")
      .where("thread_key", "=", threadKey)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Where the bytes go when the host names no other place. */
  readonly blobs = {
    put: async (key: string, bytes: Uint8Array): Promise<void> => {
      await this.db
        .insertInto("blobs")
        .values({ key, bytes: Buffer.from(bytes) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    get: async (key: string): Promise<Uint8Array | undefined> => {
      const row = await this.db.selectFrom("blobs").select("bytes").where("key", "=", key).executeTakeFirst();
      return row && new Uint8Array(row.bytes);
    },
    delete: async (key: string): Promise<void> => {
      await this.db.deleteFrom("blobs").where("key", "=", key).execute();
    },
  };
}
