// Whether anyone is using this tab. Every request is billed, so nothing repeats for ever in a tab
// that has been forgotten.
import { watched } from './watched.ts';

const UNTOUCHED_MS = 60_000;
/** Enough for a socket to outlast a deploy, or about two minutes without a network. */
const UNATTENDED_RETRIES = 30;
/** A screen reader may send nothing but `focusin` and `click`. */
const SIGNS = ['pointermove', 'pointerdown', 'click', 'keydown', 'wheel', 'focusin', 'focus'];

/** True while the tab is showing, and was opened or touched in the last minute. */
export const attended = watched(false);

let timer = 0;

export function noteActivity(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => attended.set(false), UNTOUCHED_MS);
  attended.set(!document.hidden);
}

/** Counts the retries made with nobody there. Any sign of a person gives them all back. */
export function retryBudget() {
  const spent = watched(false);
  let retries = 0;
  attended.subscribe(() => {
    if (!attended.get()) return;
    retries = 0;
    spent.set(false);
  });
  function countRetry(): void {
    if (!attended.get()) spent.set(++retries >= UNATTENDED_RETRIES);
  }
  return { spent, countRetry };
}

for (const sign of SIGNS) addEventListener(sign, noteActivity, { capture: true, passive: true });
document.addEventListener('visibilitychange', noteActivity);
noteActivity();
