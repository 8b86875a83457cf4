// Reliefs for rock. Each gives a height in pixels, and they can be added together.
import { ease, hash, noise } from '../../../art/noise.ts';
import type { Surface } from '../look.ts';

/** Lumps about `size` across. */
export const lumps =
  (size: number, height: number): Surface =>
  (x, y) =>
    (noise(x / size, y / size + 9, 4, 4096) - 0.5) * 2 * height;

/** Wavy beds of stone, each `thickness` deep. */
export const strata =
  (thickness: number, height: number): Surface =>
  (x, y) => {
    const bed = y / thickness + 4 * noise(x / 260, y / 200 + 9, 2, 4096) + 9;
    return (ease(0, 0.8, bed % 1) - ease(0.8, 1, bed % 1) - 0.5) * height;
  };

/** Shapes a pattern of cells from the distances to the nearest two seeds, and a roll for the nearest. */
export function cellular(
  size: number,
  disorder: number,
  shape: (nearest: number, second: number, roll: number) => number,
): Surface {
  return (x, y) => {
    const [u, v] = [x / size, y / size];
    let nearest = 9;
    let second = 9;
    let roll = 0;
    for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
      for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
        const chance = hash(column, row);
        const dx = column + 0.25 + (row & 1) / 2 + (chance - 0.5) * disorder - u;
        const dy = row + 0.5 + (((chance * 97) % 1) - 0.5) * disorder - v;
        const distance = dx * dx + dy * dy;
        second = Math.min(second, Math.max(nearest, distance));
        if (distance < nearest) roll = chance;
        nearest = Math.min(nearest, distance);
      }
    }
    return shape(Math.sqrt(nearest), Math.sqrt(second), roll);
  };
}

/** Sharp faces, as of crystal or ice. */
export const facets = (size: number, height: number): Surface =>
  cellular(size, 0.8, (nearest, second) => (second - nearest - 0.3) * height);

/** Flat stones with cracks between them. */
export const boulders = (size: number, height: number): Surface =>
  cellular(size, 0.8, (near, far, roll) => (ease(0, 0.16, far - near) * (1 + roll) - 1.2) * height);

/** Six-sided pits. A negative `depth` makes blisters. */
export const comb = (size: number, depth: number, disorder = 0.1): Surface =>
  cellular(size, disorder, (nearest, second) => (0.5 - ease(0.06, 0.5, second - nearest)) * depth);

/** Scattered bowls with raised lips. */
export const craters = (spacing: number, depth: number): Surface =>
  cellular(spacing, 0.6, (nearest, _, roll) => {
    const out = nearest / (0.06 + 0.24 * ((roll * 31) % 1) ** 2);
    return (ease(0.3, 1, out) * 1.3 - 1 - 0.3 * ease(1, 1.4, out)) * depth;
  });

/** Staggered plates with grooves between them, some split in two. */
export const plating =
  (width: number, height: number): Surface =>
  (x, y) => {
    const row = Math.floor(y / height);
    const along = x / width + hash(row, 3) + 9;
    const parts = hash(Math.floor(along), row) < 0.35 ? 2 : 1;
    const [u, v] = [(along * parts) % 1, y / height - row];
    const inset = Math.min((Math.min(u, 1 - u) * width) / parts, Math.min(v, 1 - v) * height);
    return ease(0.5, 3, inset) * (2 + 6 * hash(Math.floor(along * parts), row + 50)) - 5;
  };

export const sum =
  (...surfaces: Surface[]): Surface =>
  (x, y) => {
    let height = 0;
    for (const surface of surfaces) height += surface(x, y);
    return height;
  };

/** For `veins`: thin winding lines about `size` apart, which come and go. */
export const threads =
  (size: number, thickness = 0.012): Surface =>
  (x, y) => {
    const line = 1 - ease(0, thickness, Math.abs(noise(x / size, y / size + 40, 3, 4096) - 0.5));
    return line && line * ease(0.4, 0.65, noise(x / size, y / size + 70, 1, 4096));
  };
