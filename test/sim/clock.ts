import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Long enough for the deepest chain of awaits in a room to run out. */
const PROMISE_TURNS = 16;

const EPOCH = Date.UTC(2027, 0, 6);

export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Time that passes only when asked to, as fast as its tasks run. */
export class FakeClock {
  now = EPOCH;
  /** Soonest last. Tasks due together run in the order they were set. */
  private tasks: { at: number; run: (() => void) | null }[] = [];
  private promisesPending = false;

  later(ms: number, run: () => void): () => void {
    const task = { at: this.now + Math.max(0, ms), run };
    const index = this.tasks.findLastIndex(({ at }) => at > task.at) + 1;
    this.tasks.splice(index, 0, task);
    return () => {
      task.run = null;
    };
  }

  /** The running task has started or settled a promise, which must run before time moves on. */
  awaitPromises(): void {
    this.promisesPending = true;
  }

  async run(ms: number): Promise<void> {
    await this.runUntil(() => false, ms);
  }

  /** Runs until `condition` holds, and throws if it has not within `limitMs`. */
  async until(condition: () => unknown, limitMs = 600_000): Promise<void> {
    if (!(await this.runUntil(condition, limitMs))) {
      throw new Error(`Still false after ${limitMs} ms: ${condition}`);
    }
  }

  private async runUntil(condition: () => unknown, ms: number): Promise<boolean> {
    const end = this.now + ms;
    for (;;) {
      while (this.promisesPending) {
        this.promisesPending = false;
        for (let turn = 0; turn < PROMISE_TURNS; turn++) await null;
      }
      if (condition()) return true;
      const task = this.tasks.at(-1);
      if (!task || task.at > end) break;
      this.tasks.pop();
      this.now = task.at;
      task.run?.();
    }
    this.now = end;
    return false;
  }
}
