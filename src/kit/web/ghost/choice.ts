// Whose ghost this browser plays against in each room.
import * as z from 'zod/mini';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

/** More rooms than anyone is in at once. */
const ROOMS_KEPT = 16;

const namedGhost = z.object({ matchId: z.optional(z.string()), pilotId: z.optional(z.string()) });
const ghostPick = z.union([z.literal(['none', 'own', 'leader']), namedGhost]);

/**
 * With a match, that pilot's run in it, or else its best run. With a pilot alone, their best in the
 * room's challenge. Like `own` and `leader`, that follows the board as it changes.
 */
export type NamedGhost = z.infer<typeof namedGhost>;
export type GhostPick = z.infer<typeof ghostPick>;

const choice = z.object({
  room: z.string(),
  /** What the link into the room named. It stays on offer whatever is picked. */
  linked: z.optional(namedGhost),
  pick: z.optional(ghostPick),
});
type Choice = z.infer<typeof choice>;

const stored = saved('ghosts', 1, z.array(choice));
const choices = watched(stored.read() ?? []);

function keep(latest: Choice): void {
  // Read afresh, so as not to undo what another tab has chosen.
  const others = (stored.read() ?? []).filter(({ room }) => room !== latest.room);
  const all = [latest, ...others].slice(0, ROOMS_KEPT);
  stored.write(all);
  choices.set(all);
}

/** For a link that names a ghost. Call it before the room is joined. */
export const chooseGhost = (room: string, linked: NamedGhost): void => keep({ room, linked });

export function useGhostChoice(room: string) {
  const current = choices.useValue().find((each) => each.room === room) ?? { room };
  return { ...current, choose: (pick: GhostPick) => keep({ ...current, pick }) };
}
