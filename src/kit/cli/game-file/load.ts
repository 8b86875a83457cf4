import type { GameDefinition } from '../../define/definition.ts';
import { bundleGame, LoadFailure } from './bundle.ts';
import { gamePath } from './game-path.ts';
import { instantiate, loadFault } from './script.ts';

const LOAD_SECONDS = 10;

/** Throws a Failure that names the cause, and the author's file and line if there is one. */
export async function loadGame(file: string, seconds = LOAD_SECONDS): Promise<GameDefinition> {
  const script = await bundleGame(gamePath(file));
  return instantiate(script, seconds * 1000).catch((error) => {
    throw new LoadFailure(
      error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
        ? `${script.name}: The game did not load in ${seconds} s. Look for an endless loop outside its functions.`
        : loadFault(script, error),
    );
  });
}
