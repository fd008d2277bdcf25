import { AttachmentRows } from "./attachments.js";
import { EventRows } from "./events.js";
import { InteractionRows } from "./interactions.js";
import { migrate } from "./migrations.js";
import { ModelRequestRows } from "./model-requests.js";
import { RequestRows } from "./requests.js";
import { openSqlite } from "./sqlite.js";
import type { Db } from "./tables.js";
import { ThreadRows } from "./threads.js";
import { TurnRows } from "./turns.js";

/** All the SQL. It is the same for every dialect, and the same inside a transaction. */
export class Store {
  readonly threads: ThreadRows;
  readonly turns: TurnRows;
  readonly events: EventRows;
  readonly requests: RequestRows;
  readonly interactions: InteractionRows;
  readonly attachments: AttachmentRows;
  readonly modelRequests: ModelRequestRows;

  constructor(private readonly db: Db) {
    this.threads = new ThreadRows(db);
    this.turns = new TurnRows(db);
    this.events = new EventRows(db);
    this.requests = new RequestRows(db);
    this.interactions = new InteractionRows(db);
    this.attachments = new AttachmentRows(db);
    this.modelRequests = new ModelRequestRows(db);
  }

  transaction<T>(work: (store: Store) => Promise<T>): Promise<T> {
    return this.db.transaction().execute((tx) => work(new Store(tx)));
  }

  /** The stored value, which is `initial` if there was none. */
  async setting(name: string, initial: string): Promise<string> {
    await this.db
      .insertInto("settings")
      .values({ name, value: initial })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (
      await this.db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirstOrThrow()
    ).value;
  }
}

export async function openStore(location: string): Promise<{ store: Store; close(): Promise<void> }> {
  if (/^\w+:\/\//.test(location)) throw new Error("database: must be the path of a SQLite file, not a URL.");
  const dialect = openSqlite(location);
  try {
    await migrate(dialect);
  } catch (cause) {
    await dialect.close();
    throw new Error(`${location}: ${(cause as Error).message}`, { cause });
  }
  return { store: new Store(dialect.db), close: dialect.close };
}
