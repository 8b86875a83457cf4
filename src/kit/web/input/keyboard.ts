import { currentBindings, keysOf, menuKeys } from '../state/bindings.ts';
import { onInterruption, topDialog, typing } from './focus.ts';

interface KeyboardHandlers {
  /** While this is false, keys keep their usual meaning to the page. */
  flying(): boolean;
  onKeys(keys: number): void;
  onMenu(): void;
}

/** Reports the game's keys on every change. Gives a function that stops it. */
export function watchKeyboard({ flying, onKeys, onMenu }: KeyboardHandlers): () => void {
  const held = new Map<string, number>();
  const report = () => onKeys([...held.values()].reduce((keys, key) => keys | key, 0));

  function releaseAll() {
    held.clear();
    report();
  }

  function press(event: KeyboardEvent) {
    // macOS reports no key going up while Command is down.
    if (event.metaKey) return releaseAll();
    if (event.ctrlKey || event.altKey || event.defaultPrevented || typing()) return;
    const dialog = topDialog();
    if (menuKeys().includes(event.code)) {
      // Otherwise this same Escape, or its repeats, would close the dialog that it opens.
      event.preventDefault();
      if (event.repeat) return;
      return dialog ? dialog.close() : onMenu();
    }
    const keys = keysOf(currentBindings(), event.code);
    if (!keys || dialog) return;
    if (flying()) event.preventDefault();
    held.set(event.code, keys);
    report();
  }

  function release(event: KeyboardEvent) {
    if (held.delete(event.code)) report();
  }

  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('contextmenu', releaseAll, { signal });
  signal.onabort = onInterruption(releaseAll);
  return () => watching.abort();
}
