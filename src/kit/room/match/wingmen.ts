// Bots that fly empty seats. They hold no seat, so any pilot who arrives simply takes it.

import { Bot } from '../../../shooter/bots/index.ts';
import type { GameWorld } from '../../../shooter/sim/index.ts';
import { isWingmanId, wingmanId, wingmanName } from '../../api/wingmen.ts';
import { Controls } from '../sockets/input-buffer.ts';
import type { Flyer, RoomRecord } from '../state/record.ts';
import { emptySeats } from '../state/seats.ts';
import type { Flying } from './match-runner.ts';

const isWingman = ({ pilot }: Flyer) => isWingmanId(pilot.id);

function wingmanAt(playerId: number): Flyer {
  const id = wingmanId(playerId);
  const pilot = { id, name: wingmanName(id), bot: true };
  return { pilot, tokenHash: '', playerId, skin: playerId + 2 };
}

/**
 * The wingmen in their seats now. A match keeps those that it started with: adding one later would
 * cost a spare life, and take the rank from a match that began with it.
 */
export function wingmenOf(record: RoomRecord): Flyer[] {
  const empty = emptySeats(record);
  if (record.match) {
    return record.match.crew.filter((flyer) => isWingman(flyer) && empty.includes(flyer.playerId));
  }
  return empty.slice(Math.max(0, empty.length - record.wingmen)).map(wingmanAt);
}

/** The wingmen's minds. These need no storing, because their keys are in the journal. */
export class Squadron {
  private readonly minds = new Map<number, { bot: Bot; controls: Controls }>();

  /** Call it once a tick. */
  fly(record: RoomRecord, world: GameWorld): Flying[] {
    const crew = record.match?.crew ?? [];
    if (record.wingmen === 0) return [];
    return wingmenOf(record).map((flyer) => {
      const { playerId: seat, skin } = flyer;
      const mind = this.minds.get(seat) ?? {
        bot: new Bot({ seat, skill: 'middling', seed: world.setup.seed }),
        controls: new Controls(),
      };
      this.minds.set(seat, mind);
      mind.controls.hold(mind.bot.keys(world));
      return { seat, run: crew.indexOf(flyer), skin, controls: mind.controls };
    });
  }
}
