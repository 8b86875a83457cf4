import { useLayoutEffect } from 'preact/hooks';
import { distracted } from '../../input/focus.ts';
import { padPing } from '../../input/gamepad.ts';
import { currentBindings } from '../../state/bindings.ts';
import { shortcutOf } from './shortcuts.ts';

/** Enter presses a focused button or link, as it does everywhere. */
const pressesControl = ({ key, target }: KeyboardEvent) =>
  key === 'Enter' && target instanceof Element && target.matches('button, a');

/** Listens for the keys and pad moves that talk. The first render's functions are the ones called. */
export function useShortcuts(openChat: () => void, ping: (kind: number) => void): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const held = event.repeat || event.ctrlKey || event.altKey || event.metaKey;
      if (held || distracted() || pressesControl(event)) return;
      const shortcut = shortcutOf(currentBindings(), event.code);
      if (shortcut === null) return;
      // Otherwise the T would land in the box that it opens.
      event.preventDefault();
      if (shortcut === 'chat') openChat();
      else ping(shortcut);
    }
    addEventListener('keydown', press);
    const stopPad = padPing.subscribe((kind) => kind !== null && !distracted() && ping(kind));
    return () => {
      removeEventListener('keydown', press);
      stopPad();
    };
  }, []);
}
