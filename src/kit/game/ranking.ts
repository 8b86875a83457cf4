// Which runs count, and in what order.
import { type Game, seatNumbers, type World } from './game.ts';

/**
 * Where lower is better, a run that was cut short would beat any that was played out. So a score
 * counts only if its pilot was in the world when the game ended the match.
 */
export const isUnfinished = (game: Game, world: World, run: number): boolean =>
  Boolean(game.lowerIsBetter) &&
  !(world.over && seatNumbers(game).some((seat) => game.playerAt(world, seat)?.run === run));

interface Scored {
  readonly score: number;
  readonly unfinished?: boolean;
}

export const bestFirst =
  ({ lowerIsBetter }: Pick<Game, 'lowerIsBetter'>) =>
  (a: Scored, b: Scored): number =>
    Number(a.unfinished ?? false) - Number(b.unfinished ?? false) ||
    (lowerIsBetter ? a.score - b.score : b.score - a.score);
