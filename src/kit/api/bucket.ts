/** How much of a bucket was used up, and when. */
export interface Level {
  spent: number;
  countedAt: number;
}

/** A token bucket: `burst` at once, refilled at `perSecond`. */
export class Bucket {
  private readonly perSecond: number;
  private readonly burst: number;
  level: Level;

  constructor(perSecond: number, burst: number, level: Level = { spent: 0, countedAt: 0 }) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.level = level;
  }

  take(now: number): boolean {
    const refill = (Math.max(0, now - this.level.countedAt) * this.perSecond) / 1000;
    const spent = Math.max(0, this.level.spent - refill);
    const allowed = spent + 1 <= this.burst;
    this.level = { spent: allowed ? spent + 1 : spent, countedAt: now };
    return allowed;
  }
}
