import { clamp } from '../../clamp.ts';
import { MAX_MARGIN_MS } from '../../match/ticks.ts';

const SAMPLES = 10;
/** Aiming at the third worst of ten rides out jitter, while one stall cannot drag the lead up. */
const IGNORED_SHARE = 0.25;
const SAFETY_MS = 15;
/** The clock runs at most this much fast or slow while it closes on its aim, */
const SLEW = 0.08;
/** unless it is this far off. */
const JUMP_MS = 250;
const SMOOTHING = 0.05;

/**
 * Tells which tick the client should be playing: the one that a message sent now will just be in
 * time for. It keeps one number, the `offset` from the local time of sending to the room's time of
 * arrival, which covers both the delay and the difference between the two clocks.
 */
export class TickClock {
  private readonly tickMs: number;
  private offset: number | null = null;
  private steeredAt = 0;
  /** The offset as the room began the second that its next report covers. */
  private reportedOffset: number | null = null;
  /** Offsets that would have been just enough, latest last. */
  private samples: number[] = [];
  private aim = 0;
  private wasOffScale = false;
  /** From the room's time of sending to the local time of arrival. */
  private returnOffset: number | null = null;
  private anchor: { tick: number; dueAt: number } | null = null;

  constructor(tickMs: number) {
    this.tickMs = tickMs;
  }

  /** A message sent at local time `sentAt` arrived at the room's time `arrivedAt`. */
  measure(sentAt: number, arrivedAt: number): void {
    this.sample(arrivedAt - sentAt);
  }

  /** The room's report: our tightest message of the last second came `margin` ms early. One that is off the scale has the link measured afresh. */
  report(margin: number | null): void {
    const { offset } = this;
    if (offset === null) return;
    // A stall also makes one report very late, but not the next, and none very early.
    const offScale = margin !== null && Math.abs(margin) >= MAX_MARGIN_MS;
    const lost = offScale && (margin > 0 || this.wasOffScale);
    if (margin !== null) this.wasOffScale = offScale && !lost;
    if (lost) {
      this.samples = [];
      this.offset = null;
      this.reportedOffset = null;
      return;
    }
    if (margin !== null) this.sample(Math.min(offset, this.reportedOffset ?? offset) - margin);
    this.reportedOffset = offset;
  }

  /** Notes a message that the room stamped `sentAt` and that arrived at the local time `now`. */
  heard(sentAt: number, now: number, weight = SMOOTHING): void {
    const previous = this.returnOffset ?? now - sentAt;
    this.returnOffset = previous + (now - sentAt - previous) * weight;
  }

  /** The room plays `tick` at its time `dueAt`, and the next ones a period apart. */
  schedule(tick: number, dueAt: number): void {
    this.anchor = { tick, dueAt };
  }

  stop(): void {
    this.anchor = null;
  }

  /** The room's time by which a message sent now should arrive. */
  arrival(now: number): number | null {
    if (!this.measured) return null;
    const offset = this.offset ?? this.aim;
    const gap = this.aim - offset;
    const reach = (now - this.steeredAt) * SLEW;
    const jump = this.anchor === null || Math.abs(gap) > JUMP_MS;
    this.offset = offset + (jump ? gap : clamp(gap, -reach, reach));
    this.steeredAt = now;
    return now + this.offset;
  }

  /** The tick being played, with its fraction. Null until the schedule and the delay are known. */
  position(now: number): number | null {
    const arrival = this.arrival(now);
    if (arrival === null || !this.anchor) return null;
    return this.anchor.tick + (arrival - this.anchor.dueAt) / this.tickMs;
  }

  get measured(): boolean {
    return this.samples.length > 0;
  }

  get roundTrip(): number | null {
    if (this.returnOffset === null || !this.measured) return null;
    return Math.max(0, Math.round(this.ranked(0.75) + this.returnOffset));
  }

  private sample(enough: number): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), enough];
    this.aim = this.ranked(IGNORED_SHARE) + SAFETY_MS;
  }

  /** The sample that `share` of them are worse than. */
  private ranked(share: number): number {
    return this.samples.toSorted((a, b) => b - a)[Math.floor(this.samples.length * share)] ?? 0;
  }
}
