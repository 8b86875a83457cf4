import type { Point } from '../interpolation.ts';

const BATCH_MS = 450;

interface Batch extends Point {
  readonly seat: number;
  readonly points: number;
  readonly since: number;
}

/** Merges each pilot's score popups that come close together, so they stay readable. */
export class ScoreBatcher {
  readonly #open = new Map<number, Batch>();

  /** The total shows where its last kill was. */
  add(seat: number, points: number, { x, y }: Point, now: number): void {
    const earlier = this.#open.get(seat) ?? { points: 0, since: now };
    this.#open.set(seat, { seat, x, y, points: earlier.points + points, since: earlier.since });
  }

  /** The totals that are ready to show. Each is given once. */
  take(now: number): Batch[] {
    const ready = [...this.#open.values()].filter(({ since }) => now - since >= BATCH_MS);
    for (const { seat } of ready) this.#open.delete(seat);
    return ready;
  }

  clear(): void {
    this.#open.clear();
  }
}
