// Whose ghost this browser flies against in each room.
import * as z from 'zod/mini';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

/** More rooms than anyone is in at once. */
const ROOMS_KEPT = 16;

const ghostPick = z.union([
  z.literal(['none', 'own', 'leader']),
  z.object({ matchId: z.optional(z.string()), pilotId: z.optional(z.string()) }),
]);

/**
 * With a match, that pilot's run in it, or else its best run. With a pilot alone, their best in the
 * room's challenge. Like `own` and `leader`, that follows the board as it changes.
 */
export type GhostPick = z.infer<typeof ghostPick>;

const stored = saved('ghosts', 1, z.array(z.object({ room: z.string(), pick: ghostPick })));

/** Counts choices, so that each one causes a render. */
export const ghostChoices = watched(0);

export const chosenGhost = (roomCode: string): GhostPick | undefined =>
  stored.read()?.find(({ room }) => room === roomCode)?.pick;

export function chooseGhost(roomCode: string, pick: GhostPick): void {
  const others = (stored.read() ?? []).filter(({ room }) => room !== roomCode);
  stored.write([{ room: roomCode, pick }, ...others].slice(0, ROOMS_KEPT));
  ghostChoices.set(ghostChoices.get() + 1);
}
