import type { ApiErrorCode } from "@turnwire/wire";

const STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  limit_exceeded: 413,
  internal: 500,
  upstream_error: 502,
  unavailable: 503,
} satisfies Record<ApiErrorCode, number>;

/** A refusal that the caller is told about. Any other error is logged, and answered as `internal`. */
export class ApiError extends Error {
  constructor(
    readonly code: ApiErrorCode,
    message: string,
    readonly status: number = STATUS[code],
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export const notFound = (what: string): ApiError => new ApiError("not_found", `There is no such ${what}.`);
