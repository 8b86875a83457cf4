import type { Sticks } from '../game/game-page.ts';
import { actions } from '../state/bindings.ts';
import { analogPush, Pad, stickButtons } from './stick.ts';

/** Worn sticks rest as far as a quarter off centre. */
const DEAD_ZONE = 0.35;

/** Smaller, since a stick that rests just outside it pushes only a little. */
const ANALOG_DEAD_ZONE = 0.2;

const USED = Object.values(Pad).reduce<number>((all, button) => all | button, 0);

interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** The `Pad` buttons that a pad holds. The left stick counts as the d-pad. */
export function padButtons({ axes: [x = 0, y = 0], buttons }: PadState): number {
  return buttons.reduce(
    (held, { pressed }, index) => (pressed ? held | (USED & (1 << index)) : held),
    stickButtons({ x, y }, DEAD_ZONE),
  );
}

export function padSticks({ axes }: Pick<PadState, 'axes'>): Sticks {
  const stick = (x = 0, y = 0) => analogPush({ x, y }, ANALOG_DEAD_ZONE);
  return { left: stick(axes[0], axes[1]), right: stick(axes[2], axes[3]) };
}

/** The game's keys for those `Pad` buttons. */
export const padKeys = (buttons: number): number =>
  actions().reduce((all, [, { keys, pad = 0 }]) => (pad & buttons ? all | keys : all), 0);

/** The right stick sends a ping when pushed this far, and is ready for another once it is back. */
const FLICK = 0.8;

/** How a pad in the standard mapping sends each kind of ping, in the order of `PINGS`. */
export const PAD_PINGS = [
  { label: '↑', axis: 3, sign: -1 },
  { label: '→', axis: 2, sign: 1 },
  { label: '↓', axis: 3, sign: 1 },
  { label: '←', axis: 2, sign: -1 },
  { label: 'Press', button: 11 },
  { label: 'Select', button: 8 },
];

/** The ping that a pad holds. One that it `held` before lasts until the pad is at rest. */
export function heldPing({ axes, buttons }: PadState, held: number | null): number | null {
  const kind = PAD_PINGS.findIndex((way) =>
    way.button === undefined
      ? (axes[way.axis] ?? 0) * way.sign > FLICK
      : buttons[way.button]?.pressed,
  );
  if (kind >= 0) return held ?? kind;
  return Math.hypot(...axes.slice(2, 4)) > DEAD_ZONE ? held : null;
}
