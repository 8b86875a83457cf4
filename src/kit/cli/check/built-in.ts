// The check of the game that the command was built with, which fills the `Game` interface itself.
import { allKeys } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { Guard } from './play/guard.ts';
import { playMatches } from './play/index.ts';
import type { CheckOptions, Report } from './report.ts';

export async function checkBuiltIn(game: HostedGame, options: CheckOptions): Promise<Report> {
  const guard = new Guard('The built-in game', () => undefined);
  const stop = guard.watch();
  return playMatches(
    {
      game,
      guard,
      axes: {},
      fresh: async () => game,
      dataOf: (world) => world,
      isSame: (left, right) => Buffer.compare(game.encode(left), game.encode(right)) === 0,
      flawIn: () => null,
      extremeKeys: (random) => (random() < 0.5 ? allKeys(game) : 0),
    },
    options,
  ).finally(stop);
}
