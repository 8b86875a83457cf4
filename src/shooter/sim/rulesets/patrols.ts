import { polarY, TURN } from '../math/angles.ts';
import { FIELD, PIXEL } from '../math/units.ts';
import type { Patrol } from '../model/ruleset.ts';

// Each is centred at mid height and on `x`. Lengths are in pixels.

/** Up and down. */
export function sentry(x: number, rise: number, period: number): Patrol {
  return (age) => at(x, 0, swing(age, period, rise));
}

/** A standing figure of eight. */
export function figureOfEight(x: number, reach: number, rise: number, period: number): Patrol {
  return (age) => at(x, swing(2 * age, period, reach), swing(age, period, rise));
}

export function ellipse(x: number, reach: number, rise: number, period: number): Patrol {
  return (age) => at(x, swing(age + (period >> 2), period, reach), swing(age, period, rise));
}

function swing(age: number, period: number, size: number): number {
  return polarY((((age % period) * TURN) / period) | 0, size * PIXEL);
}

function at(x: number, dx: number, dy: number): ReturnType<Patrol> {
  return { x: x * PIXEL + dx, y: (FIELD.height >> 1) + dy };
}
