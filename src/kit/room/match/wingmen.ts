// Bots that fly empty seats. They hold no seat, so any pilot who arrives simply takes it.

import { isWingmanId, wingmanId, wingmanName } from '../../api/wingmen.ts';
import { allKeys, skinCount, type World } from '../../game/game.ts';
import type { Bot, HostedGame } from '../../game/hosted-game.ts';
import { InputBuffer } from '../sockets/input-buffer.ts';
import type { Ports } from '../state/ports.ts';
import type { Participant } from '../state/record.ts';
import { emptySeats, type Seating } from '../state/seats.ts';
import { faultOf } from './fault.ts';
import type { ActiveSeat } from './match-runner.ts';

const isWingman = ({ pilot }: Participant) => isWingmanId(pilot.id);

function wingmanAt(playerId: number, game: HostedGame): Participant {
  const id = wingmanId(playerId);
  const pilot = { id, name: wingmanName(id, game.words?.bot), bot: true };
  return { pilot, tokenHash: '', playerId, skin: ((playerId + 1) % skinCount(game)) + 1 };
}

/**
 * The wingmen in their seats now. A match keeps those that it started with: adding one later would
 * take the rank from a match that began with it.
 */
export function wingmenOf(room: Seating): Participant[] {
  const { record } = room;
  const empty = emptySeats(room);
  if (record.match) {
    return record.match.crew.filter(
      (participant) => isWingman(participant) && empty.includes(participant.playerId),
    );
  }
  return empty
    .slice(Math.max(0, empty.length - record.wingmen))
    .map((seat) => wingmanAt(seat, room.game));
}

/** The wingmen's bots. These need no storing, because their keys are in the journal. */
export class Wingmen {
  private readonly bots = new Map<number, { bot?: Bot; input: InputBuffer }>();
  private failureLogged = false;

  decidedAt(seat: number): readonly number[] {
    return this.bots.get(seat)?.bot?.decided ?? [];
  }

  /** Call it once a tick. */
  play(room: Seating & { game: HostedGame; ports: Ports }, world: World): ActiveSeat[] {
    const { game, record } = room;
    if (record.wingmen === 0) return [];
    return wingmenOf(room).map((participant) => {
      const { playerId: seat, skin } = participant;
      const wingman = this.bots.get(seat) ?? { input: new InputBuffer(game.buttons) };
      const { input } = wingman;
      this.bots.set(seat, wingman);
      try {
        wingman.bot ??= game.bot?.(world, seat);
        input.hold((wingman.bot?.keys(world) ?? 0) & allKeys(game));
      } catch (error) {
        // It rests on this tick, and is asked again on the next.
        input.hold(0);
        if (!this.failureLogged) {
          const about = { room: record.code, match: record.match?.id, seat };
          room.ports.log('bot_failed', { ...about, ...faultOf(error, world.tick) });
        }
        this.failureLogged = true;
      }
      return { seat, run: record.match?.crew.indexOf(participant) ?? -1, skin, input };
    });
  }
}
