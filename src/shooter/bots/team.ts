import {
  type Command,
  createWorld,
  type Entry,
  type GameEvent,
  type GameWorld,
  type MatchSetup,
  shipAt,
  step,
} from '../sim/index.ts';
import { Bot, type BotOptions } from './bot.ts';

export type Teammate = Pick<BotOptions, 'skill' | 'weapon'>;

interface BotTick {
  readonly world: GameWorld;
  readonly entry: Entry;
  readonly events: readonly GameEvent[];
}

/** Plays a match with no room, a tick at a time, until it is over. The world is always the same object. */
export function* playBotMatch(setup: MatchSetup, team: readonly Teammate[]): Generator<BotTick> {
  const world = createWorld(setup);
  const bots = team.map((mate, run) => new Bot({ ...mate, seat: run + 1, seed: setup.seed }));
  while (!world.over) {
    const entry: Command[] = [];
    for (const [run, bot] of bots.entries()) {
      const seat = run + 1;
      const keys = bot.keys(world);
      const ship = shipAt(world, seat);
      if (!ship) entry.push({ type: 'join', seat, run, skin: seat });
      else if (keys !== ship.keys) entry.push({ type: 'keys', seat, keys });
    }
    yield { world, entry, events: step(world, entry) };
  }
}
