import { randomBytes } from "node:crypto";
import type { CreateThreadRequest, ThreadDetail, ThreadList, ThreadSummary } from "@turnwire/wire";
import { notFound } from "../api-error.js";
import type { Core } from "../core.js";
import { readPage } from "../log/history.js";
import type { Thread, ThreadFilter } from "../store/threads.js";
import type { Runner } from "./runner.js";

/** A thread's life, apart from its turns. */
export class Threads {
  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
  ) {}

  async create(
    agent: string,
    { title = "", metadata = {}, userId }: CreateThreadRequest,
  ): Promise<ThreadSummary> {
    const id = `th_${randomBytes(12).toString("base64url")}`;
    const { summary } = await this.core.log.transact(0, (store) =>
      store.threads.create({ id, agent, userId, title, metadata }),
    );
    this.core.feed.publish("thread:created", summary);
    return summary;
  }

  async list(filter: ThreadFilter): Promise<ThreadList> {
    const found = await this.core.store.threads.list({ ...filter, limit: filter.limit + 1 });
    const page = found.slice(0, filter.limit);
    const nextCursor = found.length > page.length ? String(page.at(-1)?.key) : undefined;
    return { threads: page.map(({ summary }) => summary), nextCursor };
  }

  async read(thread: Thread, cursor: number | undefined): Promise<ThreadDetail> {
    const { transcript, before } = await readPage(this.core.store, thread.key, cursor);
    return { thread: thread.summary, transcript, nextCursor: before?.toString() };
  }

  async rename({ key }: Thread, title: string): Promise<ThreadSummary> {
    const renamed = await this.core.log.transact(key, (store) => store.threads.update(key, { title }));
    if (!renamed) throw notFound("thread");
    this.core.feed.publish("thread:updated", renamed.summary);
    return renamed.summary;
  }

  async delete(thread: Thread): Promise<void> {
    const { log, feed, attachments } = this.core;
    await this.runner.abandon(thread, async () => {
      const attachmentIds = await log.transact(thread.key, async (store) => {
        const ids = await store.attachments.ids(thread.key);
        await store.threads.delete(thread.key);
        await store.interactions.deleteFinished(thread.key);
        return ids;
      });
      log.endStreams(thread.key);
      feed.publish("thread:deleted", thread.summary);
      await attachments.remove(thread, attachmentIds);
    });
  }
}
