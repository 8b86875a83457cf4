import { type Ban, explainBan } from '../../api/bans.ts';
import { ERROR_STATUS, type ErrorCode, errorBody } from '../../api/errors.ts';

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

export const noSuchPilot = (id: string) =>
  new Refusal('pilot_not_found', `No pilot has the id ${id}.`);

export const noSuchRoom = (code: string) =>
  new Refusal('room_not_found', `No room has the code ${code}. It may have closed.`);

export const pilotBanned = (ban: Ban) => new Refusal('banned', explainBan(ban));
