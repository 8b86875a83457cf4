// What goes under each thumb.
import { type AxisControl, axesOn, type Control, type Scheme } from './scheme.ts';

export type ThumbPad =
  | { readonly kind: 'stick'; readonly side: 'left' | 'right'; readonly axes: AxisControl[] }
  | { readonly kind: 'dpad'; readonly controls: Control[] };

export interface TouchLayout {
  readonly left?: ThumbPad;
  readonly right?: ThumbPad;
  readonly buttons: readonly Control[];
}

export function touchLayout(scheme: Scheme): TouchLayout {
  function stick(side: 'left' | 'right'): ThumbPad | undefined {
    const axes = axesOn(scheme, side);
    return axes.length > 0 ? { kind: 'stick', side, axes } : undefined;
  }
  const controls = scheme.buttons.filter(({ direction }) => direction);
  const dpad: ThumbPad | undefined = controls.length > 1 ? { kind: 'dpad', controls } : undefined;
  const left = stick('left') ?? dpad;
  const right = stick('right') ?? (left === dpad ? undefined : dpad);
  const onDpad = left === dpad || right === dpad ? dpad?.controls : undefined;
  const buttons = [
    ...scheme.buttons.filter((button) => !onDpad?.includes(button)),
    ...scheme.axes.flatMap(({ stick, ends }) => (stick ? [] : ends)),
  ];
  return { left, right, buttons };
}
