// Time as the processor spent it, so that a busy machine fails no game and shortens no check.
import { performance } from 'node:perf_hooks';
import { cpuUsage } from 'node:process';

function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

/** Gives a function that says whether that much time has been spent since. */
export function allowance(ms: number): () => boolean {
  const until = cpuMs() + ms;
  let askAt = 0;
  return () => {
    if (performance.now() < askAt) return false;
    const left = until - cpuMs();
    askAt = performance.now() + left / 2;
    return left <= 0;
  };
}

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** A step is slow only if most of this many in a row are. */
export const STEP_WINDOW = 9;
/** Below this, asking for the processor's time would take as long as the step. */
const SHORT_MS = 0.2;
const MAX_SAMPLES = 20_000;

export class StepTimer {
  /** The highest median of a window. */
  worstMs = 0;
  private readonly medians: number[] = [];
  private window: number[] = [];
  private lastMs = SHORT_MS;

  get medianMs(): number {
    return median(this.medians.length > 0 ? this.medians : this.window);
  }

  time<T>(step: () => T): T {
    const cpuAt = this.lastMs < SHORT_MS ? null : cpuMs();
    const startedAt = performance.now();
    const result = step();
    this.lastMs = performance.now() - startedAt;
    // The clock counts other programs, and the processor's time counts our other threads.
    this.window.push(Math.min(this.lastMs, cpuAt === null ? SHORT_MS : cpuMs() - cpuAt));
    // The median is known to be high as soon as half of the window is, which saves slow steps.
    const slow = this.lastMs > this.worstMs ? this.window.filter((ms) => ms > this.worstMs) : [];
    if (slow.length > STEP_WINDOW / 2) this.worstMs = Math.min(...slow);
    if (this.window.length === STEP_WINDOW) {
      if (this.medians.length < MAX_SAMPLES) this.medians.push(median(this.window));
      this.window = [];
    }
    return result;
  }
}
