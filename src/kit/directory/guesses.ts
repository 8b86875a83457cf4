// The limit on wrong join codes. A rate-limit binding cannot be asked without being counted, so with
// one either right codes would use the allowance up, or a right guess would stand out past it.
import { Bucket, type Level } from '../api/bucket.ts';
import type { Table } from './ports.ts';

/** Enough for every second person in an office of a hundred to mistype it. */
export const WRONG_CODES_AT_ONCE = 50;
export const WRONG_CODES_PER_MINUTE = 10;
const REFILL_MS = (WRONG_CODES_AT_ONCE / WRONG_CODES_PER_MINUTE) * 60_000;

export class Guesses {
  private readonly storage: Table<Level>;
  /** By address, with the one that was wrong longest ago first. */
  private readonly levels: Map<string, Level>;

  constructor(storage: Table<Level>) {
    this.storage = storage;
    this.levels = new Map([...storage.list()].sort(([, a], [, b]) => a.countedAt - b.countedAt));
  }

  /**
   * Whether the caller may learn how their guess went. Only a wrong one is counted, and with no
   * await in between, so that guesses which come together cannot overshoot.
   */
  admit(address: string, isRight: boolean, now: number): boolean {
    this.forgetRefilled(now);
    const level = this.levels.get(address);
    const bucket = new Bucket(WRONG_CODES_PER_MINUTE / 60, WRONG_CODES_AT_ONCE, level);
    if (!bucket.take(now)) return false;
    if (isRight) return true;
    this.levels.delete(address);
    this.levels.set(address, bucket.level);
    this.storage.put(address, bucket.level);
    return true;
  }

  private forgetRefilled(now: number): void {
    for (const [address, { countedAt }] of this.levels) {
      if (now - countedAt < REFILL_MS) return;
      this.levels.delete(address);
      this.storage.delete(address);
    }
  }
}
