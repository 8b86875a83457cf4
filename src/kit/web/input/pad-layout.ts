import { Key } from '../../../shooter/sim/index.ts';
import { stickKeys } from './stick.ts';

/** Worn sticks rest as far as a quarter off centre. */
const DEAD_ZONE = 0.35;

/** Bits above the game's keys, for what only menus use. */
export const Menu = { open: 0x1000, choose: 0x2000, back: 0x4000 } as const;

/** By index in the browser's standard mapping. */
const BUTTONS: Record<number, number> = {
  0: Key.fire | Menu.choose,
  1: Key.force | Menu.back,
  2: Key.charge,
  3: Key.nextWeapon,
  4: Key.previousWeapon,
  5: Key.nextWeapon,
  6: Key.charge,
  7: Key.fire,
  9: Menu.open,
  12: Key.up,
  13: Key.down,
  14: Key.left,
  15: Key.right,
};

interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** The `Key` and `Menu` bits that a pad holds. */
export function padKeys({ axes: [x = 0, y = 0], buttons }: PadState): number {
  return buttons.reduce(
    (keys, { pressed }, index) => (pressed ? keys | (BUTTONS[index] ?? 0) : keys),
    stickKeys({ x, y }, DEAD_ZONE),
  );
}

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

const XBOX = { fire: 'A', force: 'B', charge: 'X', weapon: ['LB', 'RB'] };
const PLAYSTATION = { fire: '✕', force: '○', charge: '□', weapon: ['L1', 'R1'] };
const NINTENDO = { fire: 'B', force: 'A', charge: 'Y', weapon: ['L', 'R'] };

/** What is printed on a pad's buttons, going by the USB vendor or the name in its id. */
export function padLabels(id: string) {
  if (/054c|dualshock|dualsense/i.test(id)) return PLAYSTATION;
  return /057e|joy-con|pro controller/i.test(id) ? NINTENDO : XBOX;
}
