import type { ErrorCode } from '../../api/errors.ts';
import {
  MATCH_ID_LENGTH,
  normaliseMatchId,
  normalisePilotId,
  normaliseRoomCode,
  PILOT_ID_LENGTH,
  ROOM_CODE_LENGTH,
} from '../../api/text/codes.ts';
import { Refusal } from './refusal.ts';

/** Letters and digits of the right length are a code that nobody has. Anything else is no code. */
function refuse(typed: string, field: string, length: number, missing: ErrorCode): never {
  const wellFormed = typed.length === length && /^[a-z\d]+$/i.test(typed);
  const rule = `The ${field} must be ${length} letters and digits, never 0, 1, I, L or O.`;
  throw new Refusal(wellFormed ? missing : 'invalid_request', rule);
}

export const requireRoomCode = (typed: string): string =>
  normaliseRoomCode(typed) ?? refuse(typed, 'room code', ROOM_CODE_LENGTH, 'room_not_found');

export const requirePilotId = (typed: string): string =>
  normalisePilotId(typed) ?? refuse(typed, 'pilot id', PILOT_ID_LENGTH, 'pilot_not_found');

export const requireMatchId = (typed: string, missing: ErrorCode): string =>
  normaliseMatchId(typed) ?? refuse(typed, 'match id', MATCH_ID_LENGTH, missing);
