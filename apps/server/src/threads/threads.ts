import { randomBytes } from "node:crypto";
import type { CreateThreadRequest, ThreadDetail, ThreadList, ThreadSummary } from "@turnwire/wire";
import { notFound } from "../api-error.js";
import type { Core } from "../core.js";
import { readPage } from "../log/history.js";
import type { Thread, ThreadFilter } from "../store/threads.js";
import type { Runner } from "./runner.js";
import type { Turns } from "./turns.js";

/** A thread's life, apart from its turns. */
export class Threads {
  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
    private readonly turns: Turns,
  ) {}

  async create(
    agent: string,
    { title = "", metadata = {}, userId }: CreateThreadRequest,
  ): Promise<ThreadSummary> {
    const id = `th_${randomBytes(12).toString("base64url")}`;
    const thread = await this.core.log.transact(0, (store) =>
      store.threads.create({ id, agent, userId, title, metadata }),
    );
    this.core.feed.publish("thread:created", thread);
    return thread.summary;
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
    this.core.feed.publish("thread:updated", renamed);
    return renamed.summary;
  }

  async delete(thread: Thread): Promise<void> {
    const { log, feed, attachments, store } = this.core;
    // Last first, so that no queued turn starts.
    for (const { id } of (await store.turns.open(thread.key)).reverse()) await this.turns.cancel(thread, id);
    // Once it is deleted, a turn can no longer be billed.
    await this.runner.reporter.report(thread.key);
    const { latest, attachmentIds } = await log.transact(thread.key, async (tx) => {
      const latest = await tx.threads.get(thread.key);
      if (!latest) throw notFound("thread");
      const attachmentIds = await tx.attachments.ids(thread.key);
      await tx.threads.delete(thread.key);
      await tx.interactions.deleteFinished(thread.key);
      if (tx.shared) await tx.replicas.bury(latest);
      return { latest, attachmentIds };
    });
    log.readers.endStreams(thread.key);
    feed.publish("thread:deleted", latest);
    await attachments.remove(thread, attachmentIds);
    await this.runner.eraseSession(latest);
  }
}
