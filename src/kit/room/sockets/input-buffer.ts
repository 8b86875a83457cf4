import type { SeatInput } from '../../game/hosted-game.ts';
import { KeyQueue } from '../../match/key-queue.ts';

/** The tick of an input that has none: the next one. */
const NEXT_TICK = 0;

/** Everything that one socket says about keys, reduced to one kind of input. */
export class InputBuffer implements SeatInput {
  private readonly queue: KeyQueue;
  private held = 0;
  private latched = 0;
  private tightestMargin: number | null = null;
  lastInputSequence = 0;
  /** An input came after its tick, and its sender has yet to hear of it. */
  missedTick = false;

  constructor(buttons?: number) {
    this.queue = new KeyQueue(buttons);
  }

  /** Whether any key is down, or waiting for its tick. */
  get active(): boolean {
    return this.queue.active;
  }

  hold(keys: number, tick = NEXT_TICK): void {
    this.held = keys;
    this.queue.push(tick, keys | this.latched);
  }

  tap(key: number): void {
    const keys = this.queue.latest;
    this.queue.push(NEXT_TICK, keys | key);
    this.queue.push(NEXT_TICK, keys);
  }

  latch(keys: number, down: boolean): void {
    this.latched = down ? this.latched | keys : this.latched & ~keys;
    this.hold(this.held);
  }

  /** Keeps the keys that are down and drops the rest, so that nothing stale plays later. */
  settle(): void {
    this.queue.reset(this.queue.latest);
  }

  release(): void {
    this.held = 0;
    this.latched = 0;
    this.queue.reset(0);
  }

  keysFor(tick: number, previous: number): number {
    return this.queue.take(tick, previous);
  }

  preview(tick: number, previous: number): number[] {
    return this.queue.preview(tick, previous);
  }

  /** Notes how many milliseconds sooner than its sender feared a message came. */
  noteMargin(margin: number): void {
    this.tightestMargin = Math.min(margin, this.tightestMargin ?? margin);
  }

  /** The tightest margin since the last call, if anything came. */
  takeMargin(): number | null {
    const margin = this.tightestMargin;
    this.tightestMargin = null;
    return margin;
  }
}
