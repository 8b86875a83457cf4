import { topDialog } from './focus.ts';
import { Pad } from './stick.ts';

const CONTROLS = ':is(a[href], button, input, select, summary):not(:disabled, [inert] *)';
/** A control straight ahead beats a nearer one that is off to the side. */
const SIDEWAYS_COST = 4;

function reachable(): HTMLElement[] {
  const controls = (topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...controls].filter((control) => control.getClientRects().length > 0);
}

/** The focused control. With none, the screen's main one takes the focus for the next press. */
function focusedAmong(controls: HTMLElement[]): HTMLElement | undefined {
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) (controls.find((control) => control.matches('.primary')) ?? controls[0])?.focus();
  return focused;
}

export function chooseFocused(): void {
  focusedAmong(reachable())?.click();
}

/** Moves the focus to the nearest control in a direction, or slides a focused slider. */
export function moveFocus(direction: number): void {
  const controls = reachable();
  const focused = focusedAmong(controls);
  if (!focused) return;
  const vertical = (direction & (Pad.up | Pad.down)) !== 0;
  const sign = direction & (vertical ? Pad.down : Pad.right) ? 1 : -1;

  if (!vertical && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(sign);
    for (const type of ['input', 'change']) {
      focused.dispatchEvent(new Event(type, { bubbles: true }));
    }
    return;
  }

  const from = extentOf(focused, vertical);
  const ahead = controls.flatMap((control) => {
    const to = extentOf(control, vertical);
    const distance = (to.along - from.along) * sign;
    const aside = Math.max(0, to.start - from.end, from.start - to.end);
    return distance > from.depth / 2 ? [{ control, cost: distance + aside * SIDEWAYS_COST }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.control.focus();
}

/** A control's middle and depth along the way of travel, and its span across it. */
function extentOf(control: HTMLElement, vertical: boolean) {
  const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
  return vertical
    ? { along: top + height / 2, depth: height, start: left, end: right }
    : { along: left + width / 2, depth: width, start: top, end: bottom };
}
