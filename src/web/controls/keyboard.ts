import { Key } from '../../game/index.ts';

/** By a key's place on the keyboard, whatever is printed on it. */
const BINDINGS: Record<string, number> = {
  ArrowUp: Key.up,
  ArrowDown: Key.down,
  ArrowLeft: Key.left,
  ArrowRight: Key.right,
  KeyW: Key.up,
  KeyS: Key.down,
  KeyA: Key.left,
  KeyD: Key.right,
  Space: Key.fire,
};

/** Reports the game's keys on every change. Gives a function that releases them and stops. */
export function watchKeyboard(onChange: (keys: number) => void): () => void {
  const held = new Set<string>();
  const report = () => onChange([...held].reduce((keys, code) => keys | (BINDINGS[code] ?? 0), 0));

  function releaseAll() {
    held.clear();
    report();
  }

  function press(event: KeyboardEvent) {
    // macOS reports no key going up while Command is down.
    if (event.metaKey) return releaseAll();
    if (!(event.code in BINDINGS) || event.ctrlKey || event.altKey) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.add(event.code);
    report();
  }

  function release(event: KeyboardEvent) {
    if (!held.delete(event.code)) return;
    event.preventDefault();
    report();
  }

  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', releaseAll, { signal });
  addEventListener('contextmenu', releaseAll, { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });
  return () => {
    watching.abort();
    releaseAll();
  };
}
