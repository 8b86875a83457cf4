// A scheme, as the kit's input mixer takes it.
import type { InputLayout } from '../../../define/input.ts';
import type { GamePage, Sticks } from '../../game/game-page.ts';
import { Pad } from '../../input/stick.ts';
import { type AxisControl, axesOn, type Control, controlsIn, type Scheme } from './scheme.ts';

function pushOn({ stick, inverted }: AxisControl, sticks: Sticks): number {
  if (!stick) return 0;
  const { x, y } = stick.startsWith('left') ? sticks.left : sticks.right;
  if (stick.endsWith('X')) return x;
  return inverted ? -y : y;
}

export function actionsOf(
  scheme: Scheme,
  layout: InputLayout,
): Required<Pick<GamePage, 'actions' | 'analog'>> {
  const actions = controlsIn(scheme).map(
    ({ id, label, bit, code, arrow, pad }) =>
      [id, { name: label, keys: bit, code, arrow, pad: pad && Pad[pad] }] as const,
  );

  function pack(held: number, sticks: Sticks): number {
    const isHeld = ({ bit }: Control) => (held & bit) !== 0;
    const position = (axis: AxisControl) =>
      Number(isHeld(axis.ends[1])) - Number(isHeld(axis.ends[0])) || pushOn(axis, sticks);
    return layout.pack(
      Object.fromEntries([
        ...scheme.axes.map((axis) => [axis.field, position(axis)]),
        ...scheme.buttons.map((button) => [button.id, isHeld(button)]),
      ]),
    );
  }

  const uses = (side: 'left' | 'right') => axesOn(scheme, side).length > 0;
  return {
    actions: Object.fromEntries(actions),
    analog: { left: uses('left'), right: uses('right'), pack },
  };
}
