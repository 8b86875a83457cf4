/** A token bucket: `burst` at once, refilled at `perSecond`. */
export class Bucket {
  private readonly perSecond: number;
  private readonly burst: number;
  private spent = 0;
  private countedAt = 0;

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
  }

  take(now: number): boolean {
    const refill = (Math.max(0, now - this.countedAt) * this.perSecond) / 1000;
    this.spent = Math.max(0, this.spent - refill);
    this.countedAt = now;
    if (this.spent + 1 > this.burst) return false;
    this.spent += 1;
    return true;
  }
}
