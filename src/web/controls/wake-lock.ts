/** Keeps the screen lit, which a pad or a resting thumb does not. Gives a function that stops it. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser drops the lock whenever the page is hidden, and may refuse it to save battery.
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}
