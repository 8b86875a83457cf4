// The home page's one button: a new room in the game's leading mode, which starts without its lobby.
import { watched } from '../browser/watched.ts';
import { page } from '../game/page.ts';
import { createRoom } from '../state/http.ts';
import { enter } from './enter.ts';

/** The code of the room that is to start as soon as this tab is in it. */
export const startingRoom = watched<string | null>(null);

/** Only a head start: the match loads them too, and reports a failure. */
export function preloadMatch(mode: string): void {
  Promise.all([page.game.lazyRules?.load(), page.loadPlayfield?.(page.game.modes[mode])]).catch(
    () => {},
  );
}

export function startInstantly(typedName: string, mode: string): Promise<void> {
  preloadMatch(mode);
  return enter(typedName, async (token) => {
    const room = await createRoom(token, { mode });
    startingRoom.set(room.code);
    return room;
  });
}
