import './touch-controls.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  autofires,
  dragStick,
  type FloatingStick,
  onInterruption,
  padKeys,
  stickButtons,
  useSettings,
} from '../../../kit/web/index.ts';
import { Key } from '../../sim/index.ts';
import type { Course } from './lessons.ts';
import { TouchIcon } from './touch-icon.tsx';

const REACH_PX = 36;
const DEAD_ZONE_PX = 10;

const BUTTONS = [
  { lesson: 'fire', label: 'Fire', key: Key.fire },
  { lesson: 'charge', label: 'Charge', key: Key.charge },
  { lesson: 'weapon', label: 'Weapon', key: Key.nextWeapon },
  { lesson: 'turn', label: 'Turn', key: Key.nextWeapon },
  { lesson: 'force', label: 'Force', key: Key.force },
] as const;

interface Finger {
  readonly keys: number;
  readonly stick?: FloatingStick;
}

interface TouchProps {
  hasForce: boolean;
  switches: Course['switches'];
  onKeys(keys: number): void;
}

const pointOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });

/** Follows each finger from where it lands until it lifts, wherever it slides. */
function useFingers(onKeys: (keys: number) => void) {
  const fingers = useRef(new Map<number, Finger>()).current;
  const [shown, show] = useState<Finger>({ keys: 0 });
  const stick = () => [...fingers.values()].find((finger) => finger.stick)?.stick;

  function report() {
    const keys = [...fingers.values()].reduce((all, finger) => all | finger.keys, 0);
    onKeys(keys);
    show({ keys, stick: stick() });
  }
  function put({ pointerId }: PointerEvent, finger: Finger) {
    fingers.set(pointerId, finger);
    report();
  }
  function grab(event: PointerEvent) {
    if (!stick()) put(event, { keys: 0, stick: { centre: pointOf(event), push: { x: 0, y: 0 } } });
  }
  function drag(event: PointerEvent) {
    const held = fingers.get(event.pointerId)?.stick;
    if (!held) return;
    const moved = dragStick(held, pointOf(event), REACH_PX);
    put(event, { keys: padKeys(stickButtons(moved.push, DEAD_ZONE_PX)), stick: moved });
  }
  function lift({ pointerId }: PointerEvent) {
    if (fingers.delete(pointerId)) report();
  }
  function liftAll() {
    fingers.clear();
    report();
  }

  useLayoutEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    addEventListener('pointermove', drag, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    signal.onabort = onInterruption(liftAll);
    return () => {
      watching.abort();
      onKeys(0);
    };
  }, []);

  return { ...shown, put, grab };
}

export function TouchControls({ hasForce, switches, onKeys }: TouchProps) {
  const { keys, stick, put, grab } = useFingers(onKeys);
  const automatic = autofires(useSettings().autofire, 'touch');
  const buttons = BUTTONS.filter(({ key, lesson }) =>
    key === Key.nextWeapon ? lesson === switches : key !== Key.fire || !automatic,
  );
  return (
    // Safari zooms and magnifies on a double tap or a long press, whatever `touch-action` says.
    <div class="touch" onTouchStart={(event) => event.preventDefault()}>
      <div class="stick-zone" onPointerDown={grab} />
      <div
        class={stick ? 'stick held' : 'stick'}
        style={stick && { left: `${stick.centre.x}px`, top: `${stick.centre.y}px` }}
      >
        <span style={stick && { translate: `${stick.push.x}px ${stick.push.y}px` }}>
          <TouchIcon lesson="move" />
        </span>
      </div>
      <div class="touch-buttons">
        {buttons.map(({ lesson, label, key }) => (
          <button
            key={lesson}
            type="button"
            class={`touch-${lesson} tint-${lesson}`}
            tabIndex={-1}
            aria-pressed={(keys & key) !== 0}
            aria-disabled={key === Key.force && !hasForce}
            onPointerDown={(event) => put(event, { keys: key })}
          >
            <TouchIcon lesson={lesson} />
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
