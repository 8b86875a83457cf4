import { DIGITS } from '../art/markings.ts';
import type { Point } from './motion.ts';
import { afterglow, type Scene, seatTint } from './scene.ts';

const MAX_POPUPS = 24;
const POPUP_MS = 900;
const DIGIT_SPACING = 15;

interface Popup extends Point {
  readonly digits: readonly number[];
  readonly tint: number;
  readonly size: number;
  readonly born: number;
}

/** Points that rise from where they were won. */
export function createPopups({ atlas, layers, reducedMotion }: Scene) {
  const textures = DIGITS.map((digit) => atlas.add(digit));
  const popups: Popup[] = [];

  return {
    add({ x, y }: Point, points: number, seat: number, size: number, now: number): void {
      if (points <= 0) return;
      const digits = Array.from(String(points), Number);
      popups.push({ x, y, digits, size, tint: seatTint(seat), born: now });
      if (popups.length > MAX_POPUPS) popups.shift();
    },
    draw(now: number): void {
      for (const { x, y, digits, tint, size, born } of popups) {
        const left = afterglow(born, now, POPUP_MS);
        if (left === 0) continue;
        const spring = reducedMotion ? 0 : left ** 3;
        const scale = size * (1 + 0.5 * spring ** 3);
        for (const [place, digit] of digits.entries()) {
          const texture = textures[digit];
          if (!texture) continue;
          const offset = (place - (digits.length - 1) / 2) * DIGIT_SPACING * scale;
          layers.labels
            .put(texture, x + offset, Math.max(20, y - 92 + 40 * spring))
            .scale(scale)
            .shade(Math.min(1, left * 3), tint);
        }
      }
    },
  };
}
