import type { RoomClient } from '../../client/index.ts';
import type { World } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { withDistinctNames } from '../members/namesakes.ts';
import type { Person, RoomState } from '../members/room-props.ts';

/** Who plays each run of a live match. The room names only those in it now, so this remembers. */
export function runNames(client: RoomClient) {
  const people = new Map<number, Person>();
  let seen = client.view;
  let room: RoomState | null = withDistinctNames(seen).room;

  function note(world: World): void {
    if (seen !== client.view) {
      if (seen.room?.matchId !== client.view.room?.matchId) people.clear();
      seen = client.view;
      room = withDistinctNames(seen).room;
    }
    for (const person of room?.seats ?? []) {
      const run = page.game.playerAt(world, person.playerId)?.run;
      if (run === undefined) continue;
      // A seat can change hands a moment before the world hears of it.
      if ((people.get(run) ?? person).pilotId === person.pilotId) people.set(run, person);
    }
  }
  return { note, nameOf: (run: number) => people.get(run)?.name };
}
