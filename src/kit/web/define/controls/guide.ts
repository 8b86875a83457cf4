// What to tell a player about the controls, for the device in their hands.
import type { Device } from '../../input/device.ts';
import {
  type AxisControl,
  axesOn,
  type Control,
  DIRECTIONS,
  type PadButton,
  type Scheme,
} from './scheme.ts';
import { touchLayout } from './touch-layout.ts';

export interface Instruction {
  readonly does: string;
  /** Each inner list is one way to do it. */
  readonly ways: readonly (readonly string[])[];
}

// biome-ignore format: a row for each part of the pad
const PAD_LABELS: Record<PadButton, string> = {
  a: 'A', b: 'B', x: 'X', y: 'Y',
  leftBumper: 'LB', rightBumper: 'RB', leftTrigger: 'LT', rightTrigger: 'RT',
  up: 'D-pad ↑', down: 'D-pad ↓', left: 'D-pad ←', right: 'D-pad →',
};

/** The axes of one stick, as in "Move" or "Steer, Throttle". */
export const labelOfAll = (axes: readonly AxisControl[]): string =>
  [...new Set(axes.map(({ label }) => label))].join(', ');

interface Group {
  readonly does: string;
  readonly controls: readonly Control[];
  readonly stick?: 'left' | 'right';
}

/** Axes with one label on one stick are told together, and so are plain direction buttons. */
function groupsOf(scheme: Scheme): Group[] {
  const onSticks = (['left', 'right'] as const).flatMap((stick) => {
    const axes = axesOn(scheme, stick);
    return [...new Set(axes.map(({ label }) => label))].map((does) => ({
      does,
      stick,
      controls: axes.filter(({ label }) => label === does).flatMap(({ ends }) => ends),
    }));
  });
  const isPlain = ({ label, direction }: Control) => label.toLowerCase() === direction;
  const plain = scheme.buttons.filter(isPlain);
  const moves = plain.length > 1 ? plain : [];
  return [
    ...onSticks,
    ...(moves.length > 0
      ? [{ does: onSticks.length ? 'Direction' : 'Move', controls: moves }]
      : []),
    ...scheme.buttons
      .filter((button) => !moves.includes(button))
      .map((button) => ({ does: button.label, controls: [button] })),
    ...scheme.axes
      .filter(({ stick }) => !stick)
      .map(({ label, ends }) => ({ does: label, controls: ends })),
  ];
}

const placeOf = ({ direction }: Control) => (direction ? DIRECTIONS.indexOf(direction) : 0);

export function instructions(
  scheme: Scheme,
  device: Device,
  keys: { bindings: Readonly<Record<string, string>>; labelOf(code: string): string },
): Instruction[] {
  const { left, right } = touchLayout(scheme);

  function ways({ controls: given, stick }: Group): string[][] {
    const controls = given.toSorted((a, b) => placeOf(a) - placeOf(b));
    if (device === 'keyboard') {
      const arrows = controls.flatMap(({ arrow }) => (arrow ? keys.labelOf(arrow) : []));
      const own = controls.map(({ id, code }) => keys.labelOf(keys.bindings[id] ?? code));
      return arrows.length === own.length ? [own, arrows] : [own];
    }
    if (device === 'touch') {
      const onDpad = [left, right].some(
        (pad) => pad?.kind === 'dpad' && pad.controls.some((one) => controls.includes(one)),
      );
      if (stick) return [['Stick']];
      return [[onDpad ? 'D-pad' : 'Button']];
    }
    if (stick) return [[stick === 'left' ? 'Left stick' : 'Right stick']];
    const labels = controls.flatMap(({ pad }) => (pad ? PAD_LABELS[pad] : []));
    const isDpad = labels.length > 1 && labels.every((label) => label.startsWith('D-pad'));
    return [isDpad ? ['D-pad'] : labels];
  }

  return groupsOf(scheme)
    .map((group) => ({ does: group.does, ways: ways(group) }))
    .filter(({ ways: [first] }) => first?.length);
}
