import { useEffect } from 'preact/hooks';
import { type Playback, SPEEDS } from '../../client/index.ts';
import { page, parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { uiHasFocus } from '../input/focus.ts';
import { padHeld } from '../input/gamepad.ts';
import { Pad } from '../input/stick.ts';
import { toggleFullscreen } from '../ui/fullscreen.tsx';
import { useListener } from '../ui/use-listener.ts';

const SKIP_SECONDS = 5;

function shiftSpeed(playback: Playback, places: number): void {
  playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + places] ?? playback.speed;
}

function skip(playback: Playback, seconds: number): void {
  playback.seek(playback.position + seconds * playback.game.tickRate);
}

function stepBy(playback: Playback, ticks: number): void {
  playback.playing = false;
  playback.seek(playback.position + ticks);
}

const ACTIONS: Record<string, (playback: Playback) => void> = {
  ' ': (playback) => playback.toggle(),
  k: (playback) => playback.toggle(),
  arrowleft: (playback) => skip(playback, -SKIP_SECONDS),
  arrowright: (playback) => skip(playback, SKIP_SECONDS),
  p: (playback) => playback.skipToMarker(-1),
  n: (playback) => playback.skipToMarker(1),
  ',': (playback) => stepBy(playback, -1),
  '.': (playback) => stepBy(playback, 1),
  '-': (playback) => shiftSpeed(playback, -1),
  '+': (playback) => shiftSpeed(playback, 1),
  '=': (playback) => shiftSpeed(playback, 1),
  '0': (playback) => playback.seek(0),
  f: toggleFullscreen,
};

const TOGGLES = [' ', 'k', 'f', 't'];

const legend = (): [string[], string | undefined][] => [
  [['Space'], 'Play or pause'],
  [['←', '→'], `${SKIP_SECONDS} seconds`],
  [['P', 'N'], parts.chapter && t('Previous or next chapter')],
  [[',', '.'], 'One tick'],
  [['-', '+'], 'Speed'],
  [['0'], 'Start again'],
  [['T'], 'Take over (pad: Y)'],
  [['F'], 'Full screen'],
  [['M'], page.sound && 'Mute'],
];

/** A focused control keeps the keys that work it. */
function isTaken(key: string): boolean {
  const owners = key === ' ' ? 'button' : '[type=radio]';
  return (key === ' ' || key.startsWith('arrow')) && !!document.activeElement?.matches(owners);
}

/** A control that was clicked lets go of the focus, which would keep Space and the arrows for it. */
function releaseFocus({ detail }: MouseEvent): void {
  const control = document.activeElement;
  if (detail > 0 && control instanceof HTMLElement && !control.matches('.field')) control.blur();
}

export function Shortcuts({ playback, onTakeOver }: { playback: Playback; onTakeOver(): void }) {
  const actions: typeof ACTIONS = { ...ACTIONS, t: onTakeOver };
  useListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const action = actions[key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (uiHasFocus() || isTaken(key)) return;
    event.preventDefault();
    if (!(event.repeat && TOGGLES.includes(key))) action(playback);
  });
  useListener('click', releaseFocus);
  useEffect(() => {
    let before = padHeld.get();
    return padHeld.subscribe((held) => {
      if (held & ~before & Pad.y && !uiHasFocus()) onTakeOver();
      before = held;
    });
  }, []);

  return (
    <ul class="replay-keys" aria-label="Keyboard shortcuts">
      {legend()
        .filter(([, does]) => does)
        .map(([keys, meaning]) => (
          <li key={meaning}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}{' '}
            {meaning}
          </li>
        ))}
    </ul>
  );
}
