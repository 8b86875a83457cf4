import * as z from 'zod/mini';
import { jsonObject, typedName } from './fields.ts';
import { pilotCard } from './pilots.ts';
import { roomInfo } from './rooms.ts';
import { cleanName } from './text/names.ts';

/** What is left of a close frame's 123 bytes, after the room's own words. */
export const MAX_REASON_BYTES = 90;

/** The codes of rooms that were asked and gave no answer in time. */
const unanswered = z.array(z.string());

/** The answer to `GET /api/admin/rooms`. */
export const liveRooms = z.object({ rooms: z.array(roomInfo), unanswered });

/** The body of `POST /api/admin/rooms/:code/close`. The room's pilots are shown the reason. */
export const closeRequest = jsonObject({
  reason: z._default(
    z.string('must be text').check(
      z.overwrite(cleanName),
      z.refine(
        (reason) => new TextEncoder().encode(reason).length <= MAX_REASON_BYTES,
        `must be at most ${MAX_REASON_BYTES} bytes of UTF-8`,
      ),
    ),
    '',
  ),
});

/** The answer to `DELETE /api/admin/pilots/:id/scores/:matchId`. */
export const removedScore = z.object({ pilotId: z.string(), matchId: z.string(), score: z.int() });

/** The body of `PATCH /api/admin/pilots/:id`. */
export const renameRequest = jsonObject({ name: typedName });

/** The answer to `PUT /api/admin/pilots/:id/ban`, with the rooms that the pilot was put out of. */
export const bannedPilot = z.extend(pilotCard, { removedFrom: z.array(z.string()), unanswered });
