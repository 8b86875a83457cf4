// The whole page of a defined game.
import type { GameDefinition } from '../../define/definition.ts';
import { startPage } from '../app.tsx';
import { reloadOnSave } from '../browser/stale-build.ts';
import { desyncListeners } from '../game/desyncs.ts';
import { paletteOf } from './look/palette.ts';
import { pageOf } from './page.tsx';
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
  const { dark, tokens, legible } = paletteOf(definition.colours);
  const { style } = document.documentElement;
  style.colorScheme = dark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(tokens)) style.setProperty(`--${name}`, colour);
  if (options.dev) {
    reloadOnSave(options.revision);
    void import('./desync-note.ts').then(({ showDesync }) => desyncListeners.add(showDesync));
  }
  const page = pageOf({ definition, ...options }, options.revision);
  startPage({ ...page, legible }, document.body);
}
