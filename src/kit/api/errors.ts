import './jitless.ts';
import * as z from 'zod/mini';

/** Every way in which a request can be refused, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_json: 400,
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  banned: 403,
  name_locked: 403,
  join_code_needed: 403,
  join_code_wrong: 403,
  not_found: 404,
  pilot_not_found: 404,
  recovery_code_not_found: 404,
  room_not_found: 404,
  match_not_found: 404,
  run_not_found: 404,
  evidence_not_found: 404,
  report_not_found: 404,
  replay_not_found: 404,
  replay_expired: 404,
  challenge_not_found: 404,
  method_not_allowed: 405,
  match_running: 409,
  challenge_not_open: 409,
  challenge_started: 409,
  rules_retired: 409,
  too_many_challenges: 409,
  body_too_large: 413,
  upgrade_required: 426,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** What a banned pilot is told. It fits the 64 bytes of a JoinGameNack. */
export const BANNED = 'This pilot has been banned from this server.';

/** Why a socket is closed whose token worked when it opened. */
export const DISOWNED = 'This token was replaced, or its pilot deleted';

/** The code is any string, so that an old page can read a newer server's refusal. */
export const errorResponse = z.object({
  error: z.object({ code: z.string(), message: z.string() }),
});
export type ErrorResponse = z.infer<typeof errorResponse>;

export function errorBody(code: ErrorCode, message: string): ErrorResponse {
  return { error: { code, message } };
}
