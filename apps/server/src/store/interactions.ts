import type { Outcome } from "@turnwire/runtime";
import type { SettledStatus } from "@turnwire/wire";
import type { Selectable } from "kysely";
import type { TurnContext } from "../hooks.js";
import type { Declared } from "../interactive/tool.js";
import type { Db, Tables } from "./tables.js";

/** What is fixed when the call is made. It is whole, so that the call can outlast its thread. */
interface InteractiveCall {
  tool: Pick<Declared, "name" | "binding" | "version">;
  input: Record<string, unknown>;
  context: TurnContext;
  expiresAt: number;
}

interface InteractionState {
  /** Set by the first `initiate` to be stored. */
  opened?: { reference?: string; sealedUrl?: string };
  /** Absent while it is open. Any other can still become `completed`. */
  status?: SettledStatus;
  /** Until when `verify` is asked about a call that was closed. */
  watchUntil?: number;
  /** What the agent may know of a completion. */
  completion?: object;
  /** What its card in the transcript came to. `settled` means that `tool.settled` has corrected it. */
  card?: "completed" | "failed" | "settled";
  /** The latest turn that was briefed on its completion. */
  toldIn?: string;
  /** The outbox. A later outcome replaces an earlier one, so the two cannot arrive out of order. */
  delivery?: Omit<Outcome, "result"> & { sealedResult?: string };
  /** How often it was looked at since something happened to it. */
  looks: number;
}

export interface Interaction {
  threadKey: number;
  /** The `toolCallId`. */
  id: string;
  call: InteractiveCall;
  state: InteractionState;
  /** When to look at it again. Absent once nothing is left to do. */
  dueAt: number | undefined;
  /** A digest of its tool and reference, while it is open and once it has completed. */
  claim: string | undefined;
  /** Whether the agent has yet to hear of its completion. */
  untold: boolean;
}

export class InteractionRows {
  constructor(private readonly db: Db) {}

  async save({ threadKey, id, call, state, dueAt, claim, untold }: Interaction): Promise<void> {
    const changing = {
      state: JSON.stringify(state),
      due_at: dueAt ?? null,
      claim: claim ?? null,
      untold: Number(untold),
    };
    await this.db
      .insertInto("interactions")
      .values({ thread_key: threadKey, id, call: JSON.stringify(call), ...changing })
      .onConflict((conflict) => conflict.columns(["thread_key", "id"]).doUpdateSet(changing))
      .execute();
  }

  async find(threadKey: number, id: string): Promise<Interaction | undefined> {
    return (await this.read(this.of(threadKey).where("id", "=", id)))[0];
  }

  due(now: number, limit: number): Promise<Interaction[]> {
    return this.read(this.all().where("due_at", "<=", now).orderBy("due_at").limit(limit));
  }

  untold(threadKey: number): Promise<Interaction[]> {
    return this.read(this.of(threadKey).where("untold", "=", 1));
  }

  claiming(claim: string): Promise<Interaction[]> {
    return this.read(this.all().where("claim", "=", claim));
  }

  /** Of all the calls that try to spend one reference, in any thread or process, one is told true. */
  async spend(claim: string): Promise<boolean> {
    const insert = this.db
      .insertInto("spent_references")
      .values({ claim })
      .onConflict((conflict) => conflict.doNothing());
    return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
  }

  /** For a thread that is gone. A call that is still watched, or in the outbox, stays until that is done. */
  async deleteFinished(threadKey: number): Promise<void> {
    await this.db
      .deleteFrom("interactions")
      .where("thread_key", "=", threadKey)
      .where("due_at", "is", null)
      .execute();
  }

  private all() {
    return this.db.selectFrom("interactions").selectAll();
  }

  private of(threadKey: number) {
    return this.all().where("thread_key", "=", threadKey);
  }

  private async read(query: {
    execute(): Promise<Selectable<Tables["interactions"]>[]>;
  }): Promise<Interaction[]> {
    return (await query.execute()).map((row) => ({
      threadKey: row.thread_key,
      id: row.id,
      call: JSON.parse(row.call),
      state: JSON.parse(row.state),
      dueAt: row.due_at ?? undefined,
      claim: row.claim ?? undefined,
      untold: row.untold === 1,
    }));
  }
}
