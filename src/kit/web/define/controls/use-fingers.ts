import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Sticks } from '../../game/game-page.ts';
import { onInterruption } from '../../input/focus.ts';
import { analogPush, CENTRED, type FloatingStick, type Point } from '../../input/stick.ts';

/** How far a stick's knob travels. */
export const REACH_PX = 44;
const DEAD_ZONE = 0.12;

export interface Finger {
  /** The bits of the controls that it holds. */
  readonly held: number;
  readonly stick?: FloatingStick & { readonly side: keyof Sticks };
  /** What it becomes when it slides to that point. */
  slide?(to: Point): Finger;
}

export const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Follows each finger from where it lands until it lifts, wherever it slides. */
export function useFingers(onTouch: (held: number, sticks?: Sticks) => void) {
  const fingers = useRef(new Map<number, Finger>()).current;
  const [, redraw] = useState({});
  const held = () => [...fingers.values()].reduce((all, finger) => all | finger.held, 0);
  const stickOn = (side: keyof Sticks) =>
    [...fingers.values()].find(({ stick }) => stick?.side === side)?.stick;

  function report(): void {
    const push = (side: keyof Sticks) => {
      const { x, y } = stickOn(side)?.push ?? CENTRED;
      return analogPush({ x: x / REACH_PX, y: y / REACH_PX }, DEAD_ZONE);
    };
    onTouch(held(), { left: push('left'), right: push('right') });
    redraw({});
  }

  function put({ pointerId }: PointerEvent, finger: Finger): void {
    fingers.set(pointerId, finger);
    report();
  }

  useLayoutEffect(() => {
    function slide(event: PointerEvent): void {
      const moved = fingers.get(event.pointerId)?.slide?.(pointOf(event));
      if (moved) put(event, moved);
    }
    function lift({ pointerId }: PointerEvent): void {
      if (fingers.delete(pointerId)) report();
    }
    const watching = new AbortController();
    const { signal } = watching;
    addEventListener('pointermove', slide, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    signal.onabort = onInterruption(() => {
      fingers.clear();
      report();
    });
    return () => {
      watching.abort();
      onTouch(0);
    };
  }, []);

  return { held: held(), stickOn, put };
}

export type Fingers = ReturnType<typeof useFingers>;
