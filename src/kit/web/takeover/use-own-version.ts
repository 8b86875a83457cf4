import { useLayoutEffect, useState } from 'preact/hooks';
import { defaultMode } from '../../game/game.ts';
import { page, showVersion, withParts } from '../game/page.ts';

function show(mode: string): Promise<void> {
  showVersion(mode);
  return withParts(Promise.resolve(), 'loadMatch');
}

/** Gives the page the controls of an older version that has this mode. False until they are in place. */
export function useOwnVersion(mode: string): boolean {
  const [ready, setReady] = useState(() => !page.older?.(mode));
  useLayoutEffect(() => {
    if (ready) return;
    const before = defaultMode(page.game);
    void show(mode).then(() => setReady(true));
    const shown = page;
    return () => {
      // A room that is being left has already put the newest version back.
      if (page === shown) void show(before);
    };
  }, []);
  return ready;
}
