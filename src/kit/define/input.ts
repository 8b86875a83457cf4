// A game's input fields, and how they are packed into the one number that the kit calls `keys`.
import { clamp } from '../clamp.ts';
import { GameError } from './errors.ts';
import { MAX_INPUT_BITS } from './limits.ts';

export const STICKS = ['leftX', 'leftY', 'rightX', 'rightY'] as const;
// biome-ignore format: a row for each part of the pad
export const PAD_BUTTONS = [
  'a', 'b', 'x', 'y',
  'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger',
  'up', 'down', 'left', 'right',
] as const;

export interface Button {
  readonly kind: 'button';
  /** What the page calls it. By default, its field's name. */
  readonly label?: string;
  /** A `KeyboardEvent.code`, such as `Space` or `KeyE`. */
  readonly key?: string;
  readonly pad?: (typeof PAD_BUTTONS)[number];
}

export interface Axis {
  readonly kind: 'axis';
  readonly label?: string;
  /** The `KeyboardEvent.code`s for -1 and for 1. */
  readonly keys?: readonly [string, string];
  /** The stick of a gamepad, and of a touch screen. Right and down are positive. */
  readonly stick?: (typeof STICKS)[number];
  /** It is rounded to a multiple of 1 / `steps`. */
  readonly steps?: number;
}

export type InputFields = Readonly<Record<string, Button | Axis>>;

type ValueOf<Field> = Field extends Axis ? number : boolean;
export type InputOf<I extends InputFields> = { readonly [Name in keyof I]: ValueOf<I[Name]> };

export const button = (bindings?: Omit<Button, 'kind'>): Button => ({
  ...bindings,
  kind: 'button',
});

export const axis = (bindings?: Omit<Axis, 'kind'>): Axis => ({ ...bindings, kind: 'axis' });

/** An axis that names no `steps` gets the first of these with which the whole input fits. */
const DEFAULT_STEPS = [32, 16, 8, 4, 2];

/** Buttons take the low bits. Above them, each axis is one digit of a number with mixed bases. */
export interface InputLayout {
  readonly bits: number;
  readonly buttonMask: number;
  readonly buttons: readonly { name: string; bit: number }[];
  readonly axes: readonly { name: string; steps: number; unit: number }[];
  /** `keys` with the named fields changed. Throws a GameError for an unknown field or a bad value. */
  pack(changes: Readonly<Record<string, unknown>>, keys?: number): number;
  unpack(keys: number): Record<string, number | boolean>;
}

/** Rest is digit 0, and the signs alternate from there. */
const toDigit = (step: number): number => (step < 0 ? -2 * step - 1 : 2 * step);
const toStep = (digit: number): number => (digit % 2 === 1 ? -(digit + 1) / 2 : digit / 2);
const digitOf = (keys: number, { steps, unit }: InputLayout['axes'][number]): number =>
  Math.floor(keys / unit) % (2 * steps + 1);

function place(fields: InputFields, defaultSteps: number) {
  const entries = Object.entries(fields);
  const buttons = entries
    .filter(([, field]) => field.kind === 'button')
    .map(([name], index) => ({ name, bit: 2 ** index }));
  let size = 2 ** buttons.length;
  const axes = entries.flatMap(([name, field]) => {
    if (field.kind !== 'axis') return [];
    const placed = { name, steps: field.steps ?? defaultSteps, unit: size };
    size *= 2 * placed.steps + 1;
    return placed;
  });
  return { buttons, axes, size };
}

export function inputLayout(fields: InputFields): InputLayout {
  const placed = DEFAULT_STEPS.map((steps) => place(fields, steps)).find(
    ({ size }) => size <= 2 ** MAX_INPUT_BITS,
  );
  if (!placed) {
    throw new GameError(
      `The input needs more than ${MAX_INPUT_BITS} bits. A button takes 1, and an axis at least 2.4. Use fewer fields, or fewer steps.`,
    );
  }
  const { buttons, axes, size } = placed;

  function change(keys: number, name: string, value: unknown): number {
    const pressed = buttons.find((field) => field.name === name);
    if (pressed) return value ? keys | pressed.bit : keys & ~pressed.bit;
    const moved = axes.find((field) => field.name === name);
    if (!moved) {
      const known = Object.keys(fields).join(', ') || 'no fields';
      throw new GameError(`There is no input ${JSON.stringify(name)}. The game has ${known}.`);
    }
    if (typeof value !== 'number' || Number.isNaN(value)) {
      throw new GameError(`The input "${name}" takes a number from -1 to 1, not ${String(value)}.`);
    }
    const step = Math.sign(value) * Math.round(Math.abs(clamp(value, -1, 1)) * moved.steps);
    return keys + (toDigit(step) - digitOf(keys, moved)) * moved.unit;
  }

  return {
    bits: Math.max(1, 32 - Math.clz32(size - 1)),
    buttonMask: 2 ** buttons.length - 1,
    buttons,
    axes,
    pack: (changes, keys = 0) =>
      Object.entries(changes).reduce(
        (sum, [name, value]) => (value === undefined ? sum : change(sum, name, value)),
        keys,
      ),
    unpack(keys) {
      const input: Record<string, number | boolean> = {};
      for (const field of axes) input[field.name] = toStep(digitOf(keys, field)) / field.steps;
      for (const { name, bit } of buttons) input[name] = (keys & bit) !== 0;
      return input;
    },
  };
}
