import { ERROR_STATUS, type ErrorCode, errorBody } from '../api/errors.ts';

/** Thrown by a route to answer with an error. The message is shown to the caller. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly headers: Record<string, string>;

  constructor(code: ErrorCode, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.code = code;
    this.headers = headers;
  }

  toResponse(): Response {
    const status = ERROR_STATUS[this.code];
    return Response.json(errorBody(this.code, this.message), { status, headers: this.headers });
  }
}
