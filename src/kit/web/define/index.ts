// The whole page of a defined game.
import { type GameDefinition, modeOf, nameOf } from '../../define/definition.ts';
import { inputLayout } from '../../define/input.ts';
import { toGame } from '../../define/to-game.ts';
import { startPage } from '../app.tsx';
import { reloadOnSave } from '../browser/stale-build.ts';
import type { GamePage } from '../game/game-page.ts';
import { actionsOf } from './controls/actions.ts';
import { schemeOf } from './controls/scheme.ts';
import type { DefinedFrame } from './picture/view-frame.ts';
import type { View } from './view.ts';

export interface DefinedPageOptions {
  /** The view of the version with that id, if it has one. */
  loadView(id: string): Promise<View | undefined> | undefined;
  /** A hash of the game's code. */
  readonly revision: string;
  readonly dev: boolean;
}

/** Shows the game's site in the page's body. Call it once. */
export function startDefinedPage(definition: GameDefinition, options: DefinedPageOptions): void {
  const name = nameOf(definition);
  const scheme = schemeOf(definition.input);
  const page: GamePage<DefinedFrame> = {
    game: { ...toGame(definition), revision: options.revision },
    name,
    modes: { [modeOf(definition)]: { name, description: definition.description ?? '' } },
    ...actionsOf(scheme, inputLayout(definition.input)),
    async loadPlayfield() {
      // Only a head start: the playfield loads the view too, and reports a failure.
      options.loadView(definition.id)?.catch(() => {});
      const { createPlayfield } = await import('./picture/playfield.ts');
      return {
        createPlayfield: (host, looks) => createPlayfield(host, looks, { definition, ...options }),
      };
    },
  };
  if (options.dev) reloadOnSave();
  startPage(page, document.body);
}
