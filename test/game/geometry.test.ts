import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { centreX, centreY, contains, expanded, intersects } from '../../src/shooter/sim/index.ts';
import { angleOf, polarX, polarY, TURN } from '../../src/shooter/sim/math/angles.ts';
import { impactTime, NO_IMPACT } from '../../src/shooter/sim/math/box.ts';

const box = { x: 10, y: 20, width: 30, height: 40 };

describe('a box', () => {
  test.each([
    [30, 0],
    [-30, 0],
    [0, 40],
    [0, -40],
  ])('does not intersect one that only touches it, %i and %i away', (dx, dy) => {
    const touching = { ...box, x: box.x + dx, y: box.y + dy };
    const closer = { ...box, x: touching.x - Math.sign(dx), y: touching.y - Math.sign(dy) };
    expect(intersects(box, touching)).toBe(false);
    expect(intersects(box, closer)).toBe(true);
  });

  test('contains its left and top edges, but not its right and bottom ones', () => {
    expect([contains(box, 10, 20), contains(box, 39, 59)]).toEqual([true, true]);
    const outside = [
      [40, 30],
      [20, 60],
      [9, 30],
      [20, 19],
    ];
    expect(outside.filter(([x, y]) => contains(box, x, y))).toEqual([]);
  });

  test('expands on every side, around the same centre', () => {
    const larger = expanded(box, 5);
    expect(larger).toEqual({ x: 5, y: 15, width: 40, height: 50 });
    expect([centreX(box), centreY(box)]).toEqual([25, 40]);
    expect([centreX(larger), centreY(larger)]).toEqual([25, 40]);
  });
});

describe('a swept box', () => {
  const near = fc.integer({ min: -8, max: 8 });
  const size = fc.integer({ min: 1, max: 6 });
  const body = fc.record({ x: near, y: near, dx: near, dy: near, width: size, height: size });

  // Two edges cross at a fraction with a denominator of at most 16, so this misses no overlap.
  const PARTS = 512;
  const at = ({ x, y, dx, dy, width, height }, part) => ({
    x: (x - dx) * PARTS + dx * part,
    y: (y - dy) * PARTS + dy * part,
    width: width * PARTS,
    height: height * PARTS,
  });

  test('hits exactly when, and as soon as, the boxes overlap somewhere along their paths', () => {
    const parts = Array.from({ length: PARTS + 1 }, (_, part) => part);
    fc.assert(
      fc.property(body, body, (a, b) => {
        const first = parts.findIndex((part) => intersects(at(a, part), at(b, part)));
        const time = impactTime(a, b);
        if (first < 0) expect(time).toBe(NO_IMPACT);
        else expect(Math.abs(time / (NO_IMPACT - 1) - first / PARTS)).toBeLessThan(2 / PARTS);
        expect(impactTime(b, a)).toBe(time);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});

describe('angles', () => {
  const radians = (angle) => (angle * 2 * Math.PI) / TURN;

  test('the table agrees with the sine and cosine, beyond a whole turn either way', () => {
    for (let angle = -TURN; angle <= 2 * TURN; angle++) {
      expect(Math.abs(polarY(angle, 4096) - 4096 * Math.sin(radians(angle)))).toBeLessThan(0.51);
      expect(Math.abs(polarX(angle, 4096) - 4096 * Math.cos(radians(angle)))).toBeLessThan(0.51);
    }
  });

  test('a direction gives the nearest angle', () => {
    for (let angle = 0; angle < TURN; angle++) {
      for (const nearby of [angle - 0.4, angle, angle + 0.4]) {
        const dx = Math.round(150_000 * Math.cos(radians(nearby)));
        const dy = Math.round(150_000 * Math.sin(radians(nearby)));
        expect(angleOf(dx, dy)).toBe(angle);
      }
    }
  });
});
