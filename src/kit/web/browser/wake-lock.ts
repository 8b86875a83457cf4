import { GESTURES } from './gestures.ts';

/** Keeps the screen lit, which a pad or a resting thumb does not. Gives a function that stops it. */
export function keepAwake(): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let lock: WakeLockSentinel | undefined;

  // The browser drops the lock whenever the page is hidden, and may refuse it to save battery.
  // Safari grants it only in a gesture, so each one asks until it is held.
  const held = () => lock !== undefined && !lock.released;
  async function request() {
    if (document.hidden || held()) return;
    const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (signal.aborted || held()) await granted?.release();
    else lock = granted;
  }

  void request();
  document.addEventListener('visibilitychange', request, { signal });
  for (const gesture of GESTURES) addEventListener(gesture, request, { capture: true, signal });
  return () => {
    watching.abort();
    void lock?.release();
  };
}
