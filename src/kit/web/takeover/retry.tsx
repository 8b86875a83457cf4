import { useEffect } from 'preact/hooks';
import { device } from '../input/device.ts';
import { topDialog, typing } from '../input/focus.ts';
import { padPing } from '../input/gamepad.ts';
import { PAD_PINGS } from '../input/pad-layout.ts';
import { actionOf, currentBindings } from '../state/bindings.ts';

const RETRY_KEYS = { KeyR: 'R', Backspace: 'Backspace' };
/** With no room there is nobody to ping, so this button is free in every game. */
const RETRY_BUTTON = 'Select';

const freeKeys = () =>
  Object.entries(RETRY_KEYS).filter(([code]) => !actionOf(currentBindings(), code));

/** Another dialog, such as the settings, keeps the keys for itself. */
const mayRetry = () => !typing() && (topDialog()?.matches('.match-menu') ?? true);

/** What retries on the device in use, if not a tap. */
export function useRetryLabel(): string | undefined {
  const labels = { keyboard: freeKeys()[0]?.[1], gamepad: RETRY_BUTTON, touch: undefined };
  return labels[device.useValue()];
}

/** For the HUD. Its key and its pad button work for as long as it is shown. */
export function RetryButton({ onRetry }: { onRetry(): void }) {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !mayRetry()) return;
      if (!freeKeys().some(([code]) => code === event.code)) return;
      event.preventDefault();
      onRetry();
    }
    addEventListener('keydown', press);
    const stop = padPing.subscribe((kind) => {
      if (kind !== null && PAD_PINGS[kind]?.label === RETRY_BUTTON && mayRetry()) onRetry();
    });
    return () => {
      removeEventListener('keydown', press);
      stop();
    };
  }, [onRetry]);

  return (
    <button type="button" class="hud-invite" onClick={onRetry}>
      <span class="caption">Retry</span>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 8a8 8 0 1 1-1 5M4 3v6h6" />
      </svg>
    </button>
  );
}
