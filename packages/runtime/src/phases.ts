/** What `initiate` gives. */
export interface Initiation {
  /** The page to show. It must lie on the tool's `embedOrigin`. */
  embedUrl: string;
  /** What `verify` will be asked about. A tool that has `verify` must give one. */
  reference?: string;
}

/** What `verify` gives. */
export interface Verification {
  status: "pending" | "completed" | "cancelled" | "failed";
  /** The one that was asked about. An answer about another completes nothing. */
  reference: string;
  result?: unknown;
}

/** What `deliver` is given: at least once for each status, and `completed` may follow another. */
export interface Outcome {
  toolCallId: string;
  status: "completed" | "cancelled" | "failed";
  /** Whether `verify` said so. */
  verified: boolean;
  reference?: string;
  result?: unknown;
}
