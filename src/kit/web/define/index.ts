// The whole page of a defined game.
import { type GameDefinition, modeOf, nameOf } from '../../define/definition.ts';
import { toGame } from '../../define/to-game.ts';
import { startPage } from '../app.tsx';
import type { View } from './view.ts';

export interface DefinedPageOptions {
  /** The view of the version with that id, if it has one. */
  loadView(id: string): Promise<View | undefined> | undefined;
  /** A hash of the game's code. */
  readonly revision: string;
  readonly dev: boolean;
}

/** Shows the game's site in the page's body. Call it once. */
export function startDefinedPage(definition: GameDefinition, _options: DefinedPageOptions): void {
  const name = nameOf(definition);
  const modes = { [modeOf(definition)]: { name, description: definition.description ?? '' } };
  startPage({ game: toGame(definition), name, modes }, document.body);
}
