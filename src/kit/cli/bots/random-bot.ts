import { randomFor } from '../../define/random.ts';
import { allKeys, type Game, type World } from '../../game/game.ts';
import type { Bot } from '../../game/hosted-game.ts';

/** About as often as a person's. */
const CHANGES_PER_SECOND = 4;

/** For a game with no bot of its own. The same match and seat give the same input. */
export function randomBot(game: Game, { setup }: World, seat: number): Bot {
  return {
    keys({ tick }) {
      const turn = Math.floor((tick * CHANGES_PER_SECOND) / game.tickRate + seat / game.seats);
      return Math.floor(randomFor(setup.seed + seat, turn)() * (allKeys(game) + 1));
    },
  };
}
