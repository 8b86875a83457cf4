import type { Point } from '../interpolation.ts';

const GATHER_MS = 450;

interface Taking extends Point {
  readonly seat: number;
  readonly points: number;
  readonly since: number;
}

/** Adds up each pilot's kills for a moment, so that a massacre shows a few sums and not every term. */
export class Takings {
  readonly #open = new Map<number, Taking>();

  /** The sum will show where its last kill was. */
  add(seat: number, points: number, { x, y }: Point, now: number): void {
    const earlier = this.#open.get(seat) ?? { points: 0, since: now };
    this.#open.set(seat, { seat, x, y, points: earlier.points + points, since: earlier.since });
  }

  /** The sums that are ready to show. Each is given once. */
  take(now: number): Taking[] {
    const ready = [...this.#open.values()].filter(({ since }) => now - since >= GATHER_MS);
    for (const { seat } of ready) this.#open.delete(seat);
    return ready;
  }

  clear(): void {
    this.#open.clear();
  }
}
