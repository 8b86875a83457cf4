import './touch-controls.css';
import type { Sticks } from '../../game/game-page.ts';
import { CENTRED, dragStick, type FloatingStick, type Point } from '../../input/stick.ts';
import { useSettings } from '../../state/settings.ts';
import { labelOfAll } from './guide.ts';
import type { Control, Direction, Scheme } from './scheme.ts';
import { type ThumbPad, touchLayout } from './touch-layout.ts';
import { type Finger, type Fingers, pointOf, REACH_PX, useFingers } from './use-fingers.ts';

const DPAD_DEAD_ZONE_PX = 8;
/** A d-pad's diagonals are narrow, since a game on a grid takes a stray one for a turn. */
const DIAGONAL = 0.75;

type PadProps<Kind> = { pad: Extract<ThumbPad, { kind: Kind }>; fingers: Fingers };

function Stick({ pad: { side, axes }, fingers }: PadProps<'stick'>) {
  const stick = fingers.stickOn(side);
  const reads = (way: string) => axes.some((axis) => axis.stick?.endsWith(way));
  const finger = (now: FloatingStick): Finger => ({
    held: 0,
    stick: { ...now, side },
    // A stick with one axis slides along it, so that a thumb's drift costs no strength.
    slide: ({ x, y }) =>
      finger(
        dragStick(
          now,
          { x: reads('X') ? x : now.centre.x, y: reads('Y') ? y : now.centre.y },
          REACH_PX,
        ),
      ),
  });
  function grab(event: PointerEvent) {
    if (!fingers.stickOn(side))
      fingers.put(event, finger({ centre: pointOf(event), push: CENTRED }));
  }
  return (
    <div class="thumb-pad" data-stick={side} onPointerDown={grab}>
      <div
        class={stick ? 'thumb-stick held' : 'thumb-stick'}
        style={stick && { left: `${stick.centre.x}px`, top: `${stick.centre.y}px` }}
      >
        <span style={stick && { translate: `${stick.push.x}px ${stick.push.y}px` }}>
          {labelOfAll(axes)}
        </span>
      </div>
    </div>
  );
}

function Dpad({ pad: { controls }, fingers }: PadProps<'dpad'>) {
  function heldAt({ x, y }: Point): number {
    const push: Record<Direction, number> = { left: -x, right: x, up: -y, down: y };
    const pushOf = ({ direction }: Control) => (direction ? push[direction] : 0);
    const least = Math.max(DPAD_DEAD_ZONE_PX, DIAGONAL * Math.max(...controls.map(pushOf)));
    return controls.reduce((all, one) => (pushOf(one) >= least ? all | one.bit : all), 0);
  }
  function press(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const slide = ({ x, y }: Point): Finger => ({
      held: heldAt({ x: x - left - width / 2, y: y - top - height / 2 }),
      slide,
    });
    fingers.put(event, slide(pointOf(event)));
  }
  return (
    <div class="thumb-pad thumb-dpad" onPointerDown={press}>
      {controls.map(({ id, label, bit, direction }) => (
        <button
          key={id}
          type="button"
          tabIndex={-1}
          data-direction={direction}
          aria-label={label}
          aria-pressed={(fingers.held & bit) !== 0}
        />
      ))}
    </div>
  );
}

interface ThumbProps {
  area: 'stick' | 'buttons';
  pad?: ThumbPad;
  buttons: readonly Control[];
  fingers: Fingers;
}

function Thumb({ area, pad, buttons, fingers }: ThumbProps) {
  return (
    <div class="thumb" data-area={area}>
      {buttons.length > 0 && (
        <div class="thumb-buttons" style={gridsFor(buttons.length, pad !== undefined)}>
          {buttons.map(({ id, label, bit }) => (
            <button
              key={id}
              type="button"
              tabIndex={-1}
              aria-pressed={(fingers.held & bit) !== 0}
              onPointerDown={(event) => fingers.put(event, { held: bit })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {pad?.kind === 'stick' && <Stick pad={pad} fingers={fingers} />}
      {pad?.kind === 'dpad' && <Dpad pad={pad} fingers={fingers} />}
    </div>
  );
}

/** Columns and rows for a tall rail, and for an upright screen, where a pad leaves only a strip. */
function gridsFor(count: number, overPad: boolean) {
  const rail = count <= 2 && !overPad ? 1 : Math.min(count, count > 10 ? 3 : 2);
  const upright = overPad && count <= 4 ? count : Math.ceil(Math.sqrt(count * (overPad ? 2 : 1)));
  return {
    '--rail-columns': rail,
    '--rail-rows': Math.ceil(count / rail),
    '--upright-columns': upright,
    '--upright-rows': Math.ceil(count / upright),
  };
}

interface TouchProps {
  scheme: Scheme;
  onTouch(held: number, sticks?: Sticks): void;
}

export function TouchControls({ scheme, onTouch }: TouchProps) {
  const fingers = useFingers(onTouch);
  const { leftHanded } = useSettings();
  const { left, right, buttons } = touchLayout(scheme);
  // A thumb that has no pad takes half of the buttons.
  const split = left ? buttons.length : Math.ceil(buttons.length / 2);
  const [first, second] = leftHanded
    ? (['buttons', 'stick'] as const)
    : (['stick', 'buttons'] as const);
  return (
    // Safari zooms and magnifies on a double tap or a long press, whatever `touch-action` says.
    <div class="touch" onTouchStart={(event) => event.preventDefault()}>
      <Thumb area={first} pad={left} buttons={buttons.slice(split)} fingers={fingers} />
      <Thumb area={second} pad={right} buttons={buttons.slice(0, split)} fingers={fingers} />
    </div>
  );
}
