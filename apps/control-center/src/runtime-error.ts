import type { ErrorBody, ErrorKind } from "@turnwire/runtime";

const STATUS = {
  invalid_input: 400,
  unauthorized: 401,
  not_found: 404,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  upstream_error: 502,
  timeout: 504,
} satisfies Record<ErrorKind, number>;

/** A failure that the caller is told about. Any other error is logged, and answered as `internal`. */
export class RuntimeError extends Error {
  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly details: { upstreamStatus?: number; mayHaveRun?: boolean; status?: number } = {},
  ) {
    super(message);
  }

  toAnswer(): Answer {
    const { kind, message, details } = this;
    const body: ErrorBody = { error: { kind, message, upstreamStatus: details.upstreamStatus } };
    return { status: details.status ?? STATUS[kind], body: JSON.stringify(body) };
  }
}

/** A response, in the form in which it is stored for a replay. */
export interface Answer {
  status: number;
  body: string;
}
