import type { ApiErrorCode } from "@turnwire/wire";

/** The server's refusal of a request. A failure of the network is thrown as `fetch` throws it. */
export class TurnwireError extends Error {
  override readonly name = "TurnwireError";

  constructor(
    readonly status: number,
    readonly code: ApiErrorCode | "incompatible_contract",
    message: string,
  ) {
    super(message);
  }
}

/** Whether the same request may succeed a little later. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof TurnwireError) || error.status >= 500 || error.status === 408;
}
