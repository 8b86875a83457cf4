// The page with no game in it. `edgewing dev` and `deploy` write the script that calls it.
import type { GameDefinition } from '../kit/define/definition.ts';
import { __vitePreload as downloadThen } from '../kit/web/browser/download.ts';
import { startDefinedPage } from '../kit/web/define/index.ts';
import type { View } from '../kit/web/define/view.ts';

interface Build {
  readonly revision: string;
  readonly dev: boolean;
  /** For each version that has a view: its id, the view's import, and the files that it needs. */
  readonly views: readonly [id: string, load: () => Promise<{ default: View }>, files: string[]][];
}

export function hostGame(definition: GameDefinition, { views, ...build }: Build): void {
  async function loadView(wanted: string): Promise<View | undefined> {
    const [, load, files] = views.find(([id]) => id === wanted) ?? [];
    return load && (await downloadThen(load, files)).default;
  }
  // In a browser that is too old, the notice has taken this element's place.
  if (document.getElementById('app')) startDefinedPage(definition, { ...build, loadView });
}
