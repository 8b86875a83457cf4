const TEXT_FIELDS =
  'textarea, [contenteditable], input:not([type=radio], [type=checkbox], [type=range], [readonly])';

export const typing = () => document.activeElement?.matches(TEXT_FIELDS) ?? false;

/** A dialog opened from another lies inside it or after it. */
export const topDialog = () =>
  [...document.querySelectorAll('dialog')].findLast((dialog) => dialog.open);

/** Whether keys belong to a text field or a dialog, and not to the game. */
export const uiHasFocus = () => typing() || topDialog() !== undefined;

/** Calls `release` whenever the page may never hear that a key or a finger was lifted. */
export function onInterruption(release: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('blur', release, { signal });
  addEventListener('focusin', () => uiHasFocus() && release(), { signal });
  document.addEventListener('visibilitychange', release, { signal });
  return () => watching.abort();
}
