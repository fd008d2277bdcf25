import { type AgentClient, type Client, createClient, TurnwireError } from "@turnwire/client";
import type { AgentInfo, InputItem, ThinkingLevel } from "@turnwire/wire";
import type { Host } from "../host.js";
import { Changes } from "./changes.js";
import { Conversation } from "./conversation.js";
import { toMediaInput } from "./media.js";
import { ThreadList } from "./thread-list.js";

const isStatus = (error: unknown, status: number): boolean =>
  error instanceof TurnwireError && error.status === status;

/** One person's chat with one agent. Views listen to "chat". */
export class Chat {
  readonly changes = new Changes();
  readonly threads: ThreadList;
  info: AgentInfo | undefined;
  /** Set as soon as a thread is chosen. `conversation` follows when it has loaded. */
  threadId: string | undefined;
  conversation: Conversation | undefined;
  /** Without a message, the server could not be reached. */
  problem: { message?: string } | undefined;
  readonly choice: { model?: string; thinkingLevel?: ThinkingLevel } = {};
  private sending = false;
  private readonly client: Client;
  private readonly agent: AgentClient;
  private readonly closer = new AbortController();
  private readonly storageKey: string;

  constructor(
    server: string,
    private readonly key: string,
    token: string | undefined,
    private readonly host: Host,
  ) {
    this.client = createClient({ server, token, getToken: host.getToken });
    this.agent = this.client.agent(key);
    this.threads = new ThreadList(this.agent, this.changes);
    this.storageKey = `turnwire ${server} ${key}`;
  }

  /** Whatever could not be loaded is asked for again each time that the server is reached. */
  async start(threadId: string | undefined): Promise<void> {
    void this.open(threadId ?? inStorage((storage) => storage.getItem(this.storageKey)) ?? undefined);
    const onOpen = async (): Promise<void> => {
      if (this.problem && !this.problem.message) this.dismiss();
      if (this.threadId && !this.conversation) void this.open(this.threadId);
      const [agents] = await Promise.all([this.client.listAgents(), this.threads.load()]);
      this.info = agents.find(({ key }) => key === this.key);
      this.changes.touch("chat");
    };
    await this.threads.follow(this.closer.signal, () => onOpen().catch(this.report)).catch(this.report);
  }

  /** Without an id, shows a new thread. */
  async open(threadId: string | undefined): Promise<void> {
    if (threadId !== this.threadId) {
      this.conversation?.close();
      this.conversation = undefined;
      this.threadId = threadId;
      inStorage((storage) =>
        threadId ? storage.setItem(this.storageKey, threadId) : storage.removeItem(this.storageKey),
      );
      this.changes.touch("chat");
      this.host.tell("turnwire-thread", { threadId });
    }
    if (!threadId || this.conversation) return;

    const isCurrent = (): boolean => this.threadId === threadId && !this.closer.signal.aborted;
    // A thread that is gone was deleted elsewhere, or was another person's.
    const onError = (error: unknown): unknown =>
      isCurrent() && (isStatus(error, 404) ? this.open(undefined) : this.report(error));
    const thread = this.agent.thread(threadId);
    const detail = await thread.get().catch((error) => void onError(error));
    if (!detail || !isCurrent() || this.conversation) return;
    this.conversation = new Conversation(thread, detail, this.changes, this.host, this.report);
    this.threads.apply({ type: "thread:updated", payload: detail.thread });
    this.changes.touch("chat");
    this.conversation.follow().catch(onError);
  }

  /** True once the prompt is stored. With the same `turnId`, trying again cannot send it twice. */
  async send(items: InputItem[], files: File[] = [], turnId?: string): Promise<boolean> {
    // One at a time, or a double click would make two threads.
    if (this.sending) return false;
    this.sending = true;
    try {
      const threadId = this.threadId ?? (await this.agent.createThread()).id;
      await this.open(threadId);
      const thread = this.agent.thread(threadId);
      const uploads = await Promise.all(files.map((file) => thread.upload(file)));
      const tools = this.host
        .clientTools()
        .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
      await thread.send([...items, ...uploads.map(toMediaInput)], {
        ...this.choice,
        turnId,
        clientTools: tools.length > 0 ? tools : undefined,
      });
      this.dismiss();
      this.changes.touch("sent");
      return true;
    } catch (error) {
      this.report(error);
      return false;
    } finally {
      this.sending = false;
    }
  }

  rename(id: string, title: string): void {
    this.agent.thread(id).rename(title).catch(this.report);
  }

  delete(id: string): void {
    if (id === this.threadId) void this.open(undefined);
    this.agent.thread(id).delete().catch(this.report);
  }

  readonly report = (error: unknown): void => {
    // A conflict means that another tab answered first, which the stream will show.
    if (isStatus(error, 409) || this.closer.signal.aborted) return;
    const refusal = error instanceof TurnwireError ? error : undefined;
    this.problem = { message: refusal?.message };
    this.changes.touch("chat");
    this.host.tell("turnwire-error", {
      message: String(Object(error).message ?? error),
      code: refusal?.code,
    });
  };

  dismiss(): void {
    this.problem = undefined;
    this.changes.touch("chat");
  }

  close(): void {
    this.closer.abort();
    this.conversation?.close();
  }
}

/** A sandboxed or private page may have no storage. The chat then just starts with a new thread. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
