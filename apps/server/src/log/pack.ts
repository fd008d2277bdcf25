import { toPack } from "../store/event-format.js";
import type { Store } from "../store/store.js";
import type { StoredTurn } from "../store/turns.js";
import type { Log } from "./log.js";

/** Reading one event of a pack inflates all of it. Deflate looks back only half as far. */
const PACK_BYTES = 64 * 1024;

/**
 * Deflates the rows of a turn that has ended. Readers get the same events before and after, and the
 * work is done outside the commit. It may be cut off, repeated, or done by two replicas at once.
 */
export async function packTurn(
  store: Store,
  log: Log,
  { threadKey, firstSeq, lastSeq }: Pick<StoredTurn, "threadKey" | "firstSeq" | "lastSeq">,
): Promise<void> {
  for (let after = firstSeq - 1; after < lastSeq; ) {
    const rows = (await store.events.rowsAfter(threadKey, after, PACK_BYTES)).filter(
      ({ seq }) => seq <= lastSeq,
    );
    // A turn that was queued behind another begins in that one's packs.
    const firstPack = rows.findIndex(({ pack }) => pack);
    const taken = firstPack === -1 ? rows : rows.slice(0, Math.max(firstPack, 1));
    const last = taken.at(-1);
    if (!last) return;
    if (!last.pack) {
      const texts = taken.map(({ data }) => data);
      const pack = await toPack(last.seq, texts);
      await log.transact(threadKey, (tx) => tx.events.replace(threadKey, after, taken.length, pack));
    }
    after = last.seq;
  }
}
