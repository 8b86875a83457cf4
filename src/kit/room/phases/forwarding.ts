// Tells the relay stream's listeners of each input as soon as the room has it.
import { tickMs } from '../../game/game.ts';
import type { Change } from '../../match/relay.ts';
import type { LiveMatch, RoomContext } from '../context.ts';
import { wingmenOf } from '../match/wingmen.ts';
import type { Connection } from '../sockets/connection.ts';
import { seatOf } from '../state/seats.ts';

/** The key changes that are yet to land: pilots' stamped inputs, and what the wingmen have decided. */
function upcomingChanges(room: RoomContext, { runner, wingmen }: LiveMatch): Change[] {
  const { game, record, connections } = room;
  const { world } = runner;
  const changes: Change[] = [];
  function add(seat: number, keysAfter: (held: number) => readonly number[] | undefined) {
    let held = game.playerAt(world, seat)?.keys;
    if (held === undefined) return;
    keysAfter(held)?.forEach((keys, index) => {
      if (keys !== held)
        changes.push({ tick: world.tick + index + 1, command: { type: 'keys', seat, keys } });
      held = keys;
    });
  }
  for (const { playerId, pilot } of record.seats) {
    add(playerId, (held) => connections.ofPilot(pilot.id)?.input.preview(world.tick, held));
  }
  if (record.wingmen > 0) {
    for (const { playerId } of wingmenOf(room)) add(playerId, () => wingmen.decidedAt(playerId));
  }
  return changes;
}

/** With `everyone`, each listener gets every tick played so far, as before a pause or the end. */
export function forwardInputs(room: RoomContext, match: LiveMatch, everyone = false): void {
  const { runner } = match;
  // A match at fault has gone back to before what its listeners have.
  if (runner.fault !== null) return;
  const { relay } = match.streams;
  const listeners = room.connections.joined('relay');
  relay.urgent ||= everyone;
  const state = {
    world: runner.world,
    dueAt: match.nextTickAt - tickMs(room.game),
    now: room.ports.now(),
    upcoming: listeners.length > 0 ? upcomingChanges(room, match) : [],
    seatOf: ({ pilot }: Connection) =>
      pilot ? seatOf(room.record, pilot.id)?.playerId : undefined,
  };
  runner.attempt(() => relay.send(listeners, state));
}
