import { useEffect } from 'preact/hooks';
import { topDialog } from '../input/focus.ts';

/**
 * A control can vanish under the focus, as when its pilot is kicked or leaves. The focus then goes
 * to the dialog or the screen that it was in, and not back to the top of the page.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let focused = document.activeElement;
    const note = () => {
      focused = document.activeElement;
    };
    const changes = new MutationObserver(() => {
      if (focused?.isConnected || document.activeElement !== document.body) return;
      const around = topDialog() ?? document.querySelector('main');
      around?.setAttribute('tabindex', '-1');
      around?.focus({ preventScroll: true });
    });
    addEventListener('focusin', note);
    changes.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', note);
      changes.disconnect();
    };
  }, []);
}
