/** Control with W closes the tab, and Caps Lock reports no release on macOS. */
const BROWSER_KEYS = /^(|Unidentified|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta)\w+)$/;

export const isBrowserKey = (code: string): boolean => BROWSER_KEYS.test(code);

/** Whether a game may have this key for itself. Escape must always reach the menu. */
export const isBindable = (code: string): boolean => code !== 'Escape' && !isBrowserKey(code);
