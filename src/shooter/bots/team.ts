import {
  ALL_KEYS,
  type Command,
  createWorld,
  type Entry,
  type GameEvent,
  type GameWorld,
  type MatchSetup,
  SEATS,
  shipAt,
  step,
} from '../sim/index.ts';
import { Bot, type BotOptions } from './bot.ts';

export type Teammate = Pick<BotOptions, 'skill' | 'weapon'>;

/** Gives the keys to hold on the next tick. It is called once a tick while it has a ship. */
export type Steer = (world: GameWorld, seat: number) => number;

export type Pilot = Teammate | Bot | Steer;

function steerOf(pilot: Pilot, seat: number, seed: number): Steer {
  if (typeof pilot === 'function') return (world) => (shipAt(world, seat) ? pilot(world, seat) : 0);
  const bot = pilot instanceof Bot ? pilot : new Bot({ ...pilot, seat, seed });
  if (bot.seat !== seat) throw new RangeError(`Pilot ${seat} is a Bot for seat ${bot.seat}.`);
  return (world) => bot.keys(world);
}

interface BotTick {
  readonly world: GameWorld;
  readonly entry: Entry;
  readonly events: readonly GameEvent[];
}

/** Plays a match with no room, a tick at a time, until it is over. The world is always the same object. */
export function* playBotMatch(setup: MatchSetup, team: readonly Pilot[]): Generator<BotTick> {
  if (team.length < 1 || team.length > SEATS.length) {
    throw new RangeError(`A match takes 1 to ${SEATS.length} pilots, not ${team.length}.`);
  }
  const world = createWorld(setup);
  const steers = team.map((pilot, run) => steerOf(pilot, run + 1, setup.seed));
  while (!world.over) {
    const entry: Command[] = [];
    for (const [run, steer] of steers.entries()) {
      const seat = run + 1;
      const keys = steer(world, seat);
      if ((keys & ALL_KEYS) !== keys) {
        throw new RangeError(`Pilot ${seat} gave ${keys}, which is no combination of Key values.`);
      }
      const ship = shipAt(world, seat);
      if (!ship) entry.push({ type: 'join', seat, run, skin: seat });
      else if (keys !== ship.keys) entry.push({ type: 'keys', seat, keys });
    }
    yield { world, entry, events: step(world, entry) };
  }
}
