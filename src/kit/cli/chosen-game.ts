import { toHostedGame } from '../define/to-hosted-game.ts';
import type { CliGame } from './game.ts';
import { loadGame } from './game-file/index.ts';

/** The game in the file that `--game` names, or else the one that the command was built with. */
export const chosenGame = async (builtIn: CliGame, file?: string): Promise<CliGame> =>
  file === undefined ? builtIn : toHostedGame(await loadGame(file));
