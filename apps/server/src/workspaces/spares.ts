import { randomUUID } from "node:crypto";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { removeTree } from "../sandbox/homes.js";

interface Spare {
  commit: string;
  path: string;
  isReady: boolean;
  /** Ends its wait, so that it is written now. */
  hurry(): void;
  /** Stops the writing, or keeps it from starting. */
  unwanted: AbortController;
  /** False if it could not be made. */
  made: Promise<boolean>;
}

/** `late` means that the thread had to wait for the spare. With `none`, the folder is still empty. */
export type Taken = "ready" | "late" | "none";

const MAX_SPARES = 4;
/** About the time that an agent's program needs to start. Writing a spare meanwhile would slow it down. */
const AGENT_START_MS = 1000;

/**
 * Writing a large repository's files takes seconds. So the next thread's checkout is made ahead of time, for the
 * few repositories that were used last. A spare is only a shortcut: whatever fails here, the thread makes its own.
 */
export class Spares {
  /** By repository and branch, oldest first. */
  private readonly spares = new Map<string, Spare>();

  /** @param root What is left there is removed once it is old. */
  constructor(
    private readonly root: string,
    private readonly stopping: AbortSignal,
  ) {}

  /** Moves the spare of this commit, if there is one, in the place of an empty folder. */
  async take(key: string, commit: string, to: string): Promise<Taken> {
    const spare = this.spares.get(key);
    this.spares.delete(key);
    if (!spare) return "none";
    if (spare.commit === commit) {
      const taken = spare.isReady ? "ready" : "late";
      spare.hurry();
      if ((await spare.made) && (await succeeds(rename(spare.path, to)))) return taken;
    }
    discard(spare);
    return "none";
  }

  /**
   * Returns at once.
   *
   * @param last What the last thread found. A ready spare means that threads come slowly, so the next one can wait
   * until that thread's agent has started.
   */
  make(
    key: string,
    commit: string,
    last: Taken,
    fill: (path: string, signal: AbortSignal) => Promise<void>,
  ): void {
    if (this.spares.has(key)) return;
    const path = join(this.root, `spare-${randomUUID()}`);
    const unwanted = new AbortController();
    const signal = AbortSignal.any([this.stopping, unwanted.signal]);
    let hurry = (): void => {};
    const due = new Promise<void>((resolve) => {
      hurry = resolve;
      setTimeout(resolve, last === "ready" ? AGENT_START_MS : 0).unref();
    });
    const write = async (): Promise<void> => {
      await due;
      signal.throwIfAborted();
      await fill(path, signal);
      spare.isReady = true;
    };
    const spare: Spare = { commit, path, isReady: false, hurry, unwanted, made: succeeds(write()) };
    this.spares.set(key, spare);
    for (const [oldKey, old] of [...this.spares].slice(0, -MAX_SPARES)) {
      this.spares.delete(oldKey);
      discard(old);
    }
  }
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

function discard({ unwanted, made, path }: Spare): void {
  unwanted.abort();
  void succeeds(made.then(() => removeTree(path)));
}
