import * as z from 'zod/mini';
import { flag, jsonObject, speltRight, typedLine, typedName } from './fields.ts';
import { pilotCard } from './pilots.ts';
import { roomInfo } from './rooms.ts';
import { typedTime } from './times.ts';

/** What is left of a close frame's 123 bytes, after the room's own words. */
export const MAX_REASON_BYTES = 90;

/** The codes of rooms that were asked and gave no answer in time. */
export const unanswered = z.array(z.string());

/** The answer to `GET /api/admin/rooms`. */
export const liveRooms = z.object({ rooms: z.array(roomInfo), unanswered });

/** The body of `POST /api/admin/rooms/:code/close`. The room's pilots are shown the reason. */
export const closeRequest = jsonObject({ reason: z._default(typedLine(MAX_REASON_BYTES), '') });

/** The answer to `DELETE /api/admin/pilots/:id/scores/:matchId`. */
export const removedScore = z.object({ pilotId: z.string(), matchId: z.string(), score: z.int() });

/** The body of `PATCH /api/admin/pilots/:id`. What is left out stays as it is. */
export const renameRequest = jsonObject({
  name: z.optional(typedName),
  /** Whether the pilot is kept from changing their name. */
  lock: z.optional(flag),
}).check(
  z.refine(
    ({ name, lock }) => name !== undefined || lock !== undefined,
    'must have a name or a lock',
  ),
);

export const MAX_BAN_REASON_BYTES = 200;

/** An end that was ignored for its spelling would ban for good. */
const END_GUESSES = /until|^(?:end|expir|duration|for$)/i;

/** The body of `PUT /api/admin/pilots/:id/ban`. `until` parses to seconds since the epoch. */
export const banRequest = z
  .looseObject(
    { reason: z._default(typedLine(MAX_BAN_REASON_BYTES), ''), until: z.optional(typedTime) },
    'must be a JSON object',
  )
  .check(speltRight({ until: END_GUESSES }));

/** The answer to `PUT /api/admin/pilots/:id/ban`, with the rooms that the pilot was put out of. */
export const bannedPilot = z.extend(pilotCard, { removedFrom: z.array(z.string()), unanswered });
