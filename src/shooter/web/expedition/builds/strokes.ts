// What upgrades are drawn with. All of it is added light, below hostile fire, so it hides nothing.
import { hash, TURN } from '../../art/index.ts';
import { type Point, towards } from '../../playfield/interpolation.ts';
import type { Scene } from '../../playfield/scene.ts';

const CRACKLE_MS = 55;
/** In field pixels. */
const KINK_SPACING = 34;

export interface Ink {
  readonly tint: number;
  readonly opacity: number;
}

export interface Dashes {
  readonly count: number;
  /** The share of each one's place on the circle that it fills. */
  readonly fill: number;
  readonly width: number;
  readonly turn?: number;
  /** The share of them to draw, clockwise from the first. */
  readonly share?: number;
}

export const dim = ({ tint, opacity }: Ink, share: number): Ink => ({
  tint,
  opacity: opacity * share,
});

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export type Strokes = ReturnType<typeof createStrokes>;

export function createStrokes({ shapes, layers: { light, underglow }, reducedMotion }: Scene) {
  function line(from: Point, to: Point, width: number, { tint, opacity }: Ink): void {
    light.span(shapes.bar, from, to, width).shade(opacity, tint);
  }

  function glow({ x, y }: Point, radius: number, { tint, opacity }: Ink): void {
    underglow.put(shapes.glow, x, y, (2 * radius) / shapes.glow.width).shade(opacity, tint);
  }

  /** A white core in a coloured haze. */
  function neon(from: Point, to: Point, width: number, ink: Ink): void {
    underglow.span(shapes.glow, from, to, width * 9, 2.2).shade(0.7 * ink.opacity, ink.tint);
    line(from, to, width * 1.8, ink);
    light.span(shapes.bar, from, to, width * 0.6).shade(ink.opacity);
  }

  return {
    line,
    glow,
    neon,
    /** The time to animate by, which stands still with reduced motion. */
    clock: (now: number): number => (reducedMotion ? 0 : now),
    wave({ x, y }: Point, radius: number, { tint, opacity }: Ink): void {
      light.put(shapes.shockwave, x, y, radius / 62).shade(opacity, tint);
    },
    /** A tapering streak, brightest at `head`. */
    streak(tail: Point, head: Point, width: number, { tint, opacity }: Ink): void {
      underglow.span(shapes.plume, tail, head, width).shade(opacity, tint);
    },
    ring(at: Point, radius: number, dashes: Dashes, ink: Ink): void {
      const { count, fill, width, turn = 0, share = 1 } = dashes;
      for (let dash = 0; dash < count * share; dash++) {
        const angle = turn + ((dash + 0.5) * TURN) / count - TURN / 4;
        const half = (fill * TURN) / count / 2;
        line(towards(at, angle - half, radius), towards(at, angle + half, radius), width, ink);
      }
    },
    /** Lightning. With reduced motion it keeps one shape. */
    arc(from: Point, to: Point, jag: number, width: number, ink: Ink, now: number): void {
      const roll = reducedMotion ? 0 : Math.floor(now / CRACKLE_MS);
      const kinks = 2 + Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / KINK_SPACING);
      const across = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
      let last = from;
      for (let kink = 1; kink <= kinks; kink++) {
        const swing = kink === kinks ? 0 : (kink % 2 ? jag : -jag) * hash(roll, kink);
        const next = towards(between(from, to, kink / kinks), across, swing);
        neon(last, next, width, ink);
        last = next;
      }
    },
  };
}
