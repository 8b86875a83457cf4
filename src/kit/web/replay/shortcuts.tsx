import { useEffect } from 'preact/hooks';
import type { Playback } from '../../../shooter/client/playback.ts';
import { TICKS_PER_SECOND } from '../../../shooter/sim/index.ts';
import { SPEEDS } from '../../client/playback/playback.ts';
import { distracted } from '../input/focus.ts';
import { toggleFullscreen } from '../ui/fullscreen.tsx';

const SKIP_SECONDS = 5;
const SKIP_TICKS = SKIP_SECONDS * TICKS_PER_SECOND;

function shiftSpeed(playback: Playback, places: number): void {
  playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + places] ?? playback.speed;
}

function stepBy(playback: Playback, ticks: number): void {
  playback.playing = false;
  playback.seek(playback.position + ticks);
}

const ACTIONS: Record<string, (playback: Playback) => void> = {
  ' ': (playback) => playback.toggle(),
  k: (playback) => playback.toggle(),
  arrowleft: (playback) => playback.seek(playback.position - SKIP_TICKS),
  arrowright: (playback) => playback.seek(playback.position + SKIP_TICKS),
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

const TOGGLES = [' ', 'k', 'f'];

const LEGEND: [string[], string][] = [
  [['Space'], 'Play or pause'],
  [['←', '→'], `${SKIP_SECONDS} seconds`],
  [['P', 'N'], 'Previous or next wave'],
  [[',', '.'], 'One tick'],
  [['-', '+'], 'Speed'],
  [['0'], 'Start again'],
  [['F'], 'Full screen'],
  [['M'], 'Mute'],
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

export function Shortcuts({ playback }: { playback: Playback }) {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const action = ACTIONS[key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (distracted() || isTaken(key)) return;
      event.preventDefault();
      if (!(event.repeat && TOGGLES.includes(key))) action(playback);
    }
    addEventListener('keydown', press);
    addEventListener('click', releaseFocus);
    return () => {
      removeEventListener('keydown', press);
      removeEventListener('click', releaseFocus);
    };
  }, [playback]);

  return (
    <ul class="replay-keys" aria-label="Keyboard shortcuts">
      {LEGEND.map(([keys, meaning]) => (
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
