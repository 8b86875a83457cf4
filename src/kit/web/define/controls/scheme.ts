// Gives each input field its keys, pad buttons and stick: those declared, and else fitting defaults.
import { type Axis, type InputFields, type PAD_BUTTONS, STICKS } from '../../../define/input.ts';
import { isBindable } from '../../state/reserved-keys.ts';

export type PadButton = (typeof PAD_BUTTONS)[number];
export type StickAxis = (typeof STICKS)[number];

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Something to press: a button, or one end of an axis. */
export interface Control {
  /** What its key is stored under. */
  readonly id: string;
  readonly label: string;
  /** Its bit among the controls that are held. */
  readonly bit: number;
  readonly code: string;
  readonly arrow?: string;
  readonly pad?: PadButton;
  readonly direction?: Direction;
}

export interface AxisControl {
  readonly field: string;
  readonly label: string;
  readonly stick?: StickAxis;
  /** Pushing the stick up gives 1, as a throttle should. */
  readonly inverted: boolean;
  /** For -1 and for 1. */
  readonly ends: readonly [Control, Control];
}

export interface Scheme {
  readonly axes: readonly AxisControl[];
  /** Each one's `id` is its field. */
  readonly buttons: readonly Control[];
}

const WASD = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' };
const IJKL = { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' };
const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };
/** Enough for the largest input. The kit has P, M, T, Enter and the first six digits. */
const SPARE_KEYS = [
  ...['Space', 'ShiftLeft'],
  ...[...'EQFRCXZVGBHNUOYJKLIWASD'].map((letter) => `Key${letter}`),
  ...['Comma', 'Period', 'Slash', 'Semicolon', 'Quote', 'BracketLeft', 'BracketRight'],
  ...['Digit7', 'Digit8', 'Digit9', 'Digit0', 'Minus', 'Equal'],
];
// biome-ignore format: a row for each part of the pad
const SPARE_PAD: readonly PadButton[] = [
  'a', 'b', 'x', 'y',
  'rightBumper', 'leftBumper', 'rightTrigger', 'leftTrigger',
  'up', 'down', 'left', 'right',
];
/** A thumb on the right stick cannot reach the face buttons. */
const SHOULDERS: readonly PadButton[] = [
  'rightTrigger',
  'leftTrigger',
  'rightBumper',
  'leftBumper',
];

const ACROSS = /\b(d?x|vx|horizontal|steer(ing)?|turn|rotate|strafe)\b/;
const ALONG = /\b(d?y|vy|vertical)\b/;
const FORWARD = /\b(throttle|thrust|gas|accel\w*|forward|drive|speed)\b/;
const SECOND_STICK = /\b(aim|look|fire|shoot|camera|turret|right)\b/;
const AXIS_SUFFIX = / ?\b([dv]?[xy]|horizontal|vertical)$/;

/** `moveX` and `move_x` are "move x". */
const wordsIn = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_\s]+/g, ' ')
    .trim()
    .toLowerCase();

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The sticks that an axis would best have, by its keys or its name. */
function fittingSticks(name: string, { keys = ['', ''] }: Axis): StickAxis[] {
  const words = wordsIn(name);
  const among = (...codes: string[]) => keys.some((key) => codes.includes(key));
  const [across, along] = [
    among(WASD.left, ARROWS.left, IJKL.left),
    among(WASD.up, ARROWS.up, IJKL.up),
  ];
  const sides = SECOND_STICK.test(words)
    ? (['right', 'left'] as const)
    : (['left', 'right'] as const);
  if (across || (!along && ACROSS.test(words))) return sides.map((side) => `${side}X` as const);
  if (along || ALONG.test(words) || FORWARD.test(words)) {
    return sides.map((side) => `${side}Y` as const);
  }
  return [];
}

/** Hands out each thing once. */
function pool<T>(declared: readonly (T | undefined)[]) {
  const taken = new Set(declared);
  return (...wanted: readonly T[]): T | undefined => {
    const free = wanted.find((item) => !taken.has(item));
    taken.add(free);
    return free;
  };
}

function assignSticks(axes: [string, Axis][]): Map<string, StickAxis | undefined> {
  const take = pool(axes.map(([, { stick }]) => stick));
  const sticks = new Map(axes.map(([name, { stick }]) => [name, stick]));
  const assign = (choices: (name: string, field: Axis) => readonly StickAxis[]) => {
    for (const [name, field] of axes) {
      sticks.set(name, sticks.get(name) ?? take(...choices(name, field)));
    }
  };
  assign((name, field) => fittingSticks(name, field).slice(0, 1));
  assign(fittingSticks);
  assign(() => STICKS);
  return sticks;
}

function isInverted(name: string, { stick, keys }: Axis): boolean {
  if (stick) return false;
  return keys ? [WASD.up, ARROWS.up, IJKL.up].includes(keys[1]) : FORWARD.test(wordsIn(name));
}

const directionsIn = (name: string): Direction[] =>
  DIRECTIONS.filter((way) => wordsIn(name).replace(/^(move|go|turn|steer|walk) /, '') === way);

export function schemeOf(input: InputFields): Scheme {
  const fields = Object.entries(input);
  const axisFields = fields.flatMap(([name, field]): [string, Axis][] =>
    field.kind === 'axis' ? [[name, field]] : [],
  );
  const takeDirection = pool<Direction>([]);
  const buttonFields = fields.flatMap(([name, field]) =>
    field.kind === 'button'
      ? [{ name, field, direction: takeDirection(...directionsIn(name)) }]
      : [],
  );
  const sticks = assignSticks(axisFields);
  const takeKey = pool(fields.flatMap(([, f]) => (f.kind === 'axis' ? f.keys : f.key)));
  const takePad = pool([
    ...buttonFields.map(({ field }) => field.pad),
    ...buttonFields.map(({ field, direction }) => (field.pad ? undefined : direction)),
  ]);
  const aims = [...sticks.values()].some((stick) => stick?.startsWith('right'));
  const sparePad = () => takePad(...(aims ? SHOULDERS : []), ...SPARE_PAD);
  let count = 0;

  /** `cluster` is where a control that has a direction looks for its key first. */
  function keysFor(declared?: string, direction?: Direction, cluster = WASD) {
    const bit = 1 << count++;
    if (declared && isBindable(declared)) return { bit, direction, code: declared };
    const code =
      (direction && takeKey(cluster[direction], IJKL[direction])) ?? takeKey(...SPARE_KEYS);
    const arrow = direction && cluster === WASD ? takeKey(ARROWS[direction]) : undefined;
    return { bit, direction, code: code ?? '', arrow };
  }

  function axisControl([name, field]: [string, Axis]): AxisControl {
    const stick = sticks.get(name);
    const second = stick?.startsWith('right');
    const inverted = stick?.endsWith('Y') === true && isInverted(name, field);
    const stem = sentence(wordsIn(name).replace(AXIS_SUFFIX, ''));
    const label = field.label ?? (stem || (second ? 'Aim' : 'Move'));
    const ways: Direction[] = stick?.endsWith('X') ? ['left', 'right'] : ['up', 'down'];
    if (inverted) ways.reverse();
    const end = (index: 0 | 1): Control => {
      const direction = stick && ways[index];
      const sign = index ? '+' : '−';
      const pad = direction ? (second ? undefined : takePad(direction)) : sparePad();
      return {
        id: name + sign,
        label: `${label} ${direction ?? sign}`,
        pad,
        ...keysFor(field.keys?.[index], direction, second ? IJKL : WASD),
      };
    };
    return { field: name, label, stick, inverted, ends: [end(0), end(1)] };
  }

  function buttonControl({ name, field, direction }: (typeof buttonFields)[number]): Control {
    const pad = field.pad ?? direction ?? sparePad();
    const label = field.label ?? sentence(wordsIn(name));
    return { id: name, label, pad, ...keysFor(field.key, direction) };
  }

  // Those with a place of their own choose first, and the buttons before any axis that has no stick.
  const stuck = axisFields.filter(([name]) => sticks.get(name)).map(axisControl);
  const ways = buttonFields.filter(({ direction }) => direction).map(buttonControl);
  const plain = buttonFields.filter(({ direction }) => !direction).map(buttonControl);
  const loose = axisFields.filter(([name]) => !sticks.get(name)).map(axisControl);
  return { axes: [...stuck, ...loose], buttons: [...ways, ...plain] };
}

export const controlsIn = ({ axes, buttons }: Scheme): Control[] => [
  ...axes.flatMap(({ ends }) => ends),
  ...buttons,
];

/** The axes on the stick of that side. */
export const axesOn = ({ axes }: Scheme, side: 'left' | 'right'): AxisControl[] =>
  axes.filter(({ stick }) => stick?.startsWith(side));
