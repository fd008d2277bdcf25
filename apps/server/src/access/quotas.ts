import { ApiError } from "../api-error.js";
import type { Limits } from "../options.js";
import type { Caller } from "./caller.js";

const MINUTE_MS = 60_000;

/** What one user may ask of this replica. The operator is exempt. */
export class Quotas {
  /** Of all callers. */
  openStreams = 0;
  private readonly streams = new Map<string, number>();
  /** In the order in which their minutes began. */
  private readonly writes = new Map<string, { until: number; count: number }>();

  constructor(private readonly limits: Limits) {}

  countWrite(caller: Caller): void {
    if (caller === "operator") return;
    const now = Date.now();
    for (const [userId, { until }] of this.writes) {
      if (until > now) break;
      this.writes.delete(userId);
    }
    const minute = this.writes.get(caller.userId) ?? { until: now + MINUTE_MS, count: 0 };
    this.writes.set(caller.userId, minute);
    const { writesPerMinute } = this.limits;
    if (++minute.count > writesPerMinute)
      throw new ApiError(
        "limit_exceeded",
        `writesPerMinute: a user may make at most ${writesPerMinute} writes a minute.`,
        429,
        Math.ceil((minute.until - now) / 1000),
      );
  }

  /** Gives the function to call, once, when the stream has ended. */
  openStream(caller: Caller): () => void {
    const { streamsPerUser } = this.limits;
    const userId = caller === "operator" ? undefined : caller.userId;
    if (userId !== undefined && (this.streams.get(userId) ?? 0) >= streamsPerUser)
      throw new ApiError(
        "limit_exceeded",
        `streamsPerUser: a user may hold at most ${streamsPerUser} streams open.`,
        429,
      );
    const change = (by: number): void => {
      this.openStreams += by;
      if (userId === undefined) return;
      const count = (this.streams.get(userId) ?? 0) + by;
      if (count > 0) this.streams.set(userId, count);
      else this.streams.delete(userId);
    };
    change(1);
    return () => change(-1);
  }
}
