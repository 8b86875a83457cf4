// Turns a room's deadlines into alarms and timers. It names no platform type, so that tests can
// run it on a clock of their own.

interface Paced {
  readonly running: boolean;
  advance(now: number, alarmDueAt?: number): void;
  nextDeadline(): number;
}

export interface Timing {
  now(): number;
  /** Replaces the object's one alarm. */
  setAlarm(at: number): void;
  /** Runs `task` after `ms`, and gives a function that calls it off. */
  later(ms: number, task: () => void): () => void;
  /**
   * In production, `now` never passes the time of a pending or running timer, so a timer that fires
   * late cannot tell. This waits for an event that is no timer, after which `now` is true again.
   */
  refreshClock(): Promise<unknown>;
  fail(error: unknown): void;
}

/** How late an alarm may be before a timer plays its tick. */
const BRIDGE_MS = 10;
/** A stall can go unseen for this many ticks. */
const TICKS_PER_CLOCK_REFRESH = 4;
/** An alarm this late is taken for lost, and is armed again. */
const OVERDUE_MS = 5000;
/** After a failed advance, wait this long, doubling up to the maximum. */
const RETRY_MS = 50;
const MAX_RETRY_MS = 3_600_000;
/** Past this many failures in a row no timer runs, so a broken room can sleep between tries. */
const MAX_QUICK_RETRIES = 5;

/**
 * One alarm plays a window of ticks and arms the next. Each alarm is billed as a request and a
 * row, so the window's length sets the bill. A room that needs no window gets an alarm and no timer,
 * so it is not billed between events and may hibernate.
 */
export class Pacemaker {
  private readonly room: () => Paced | null;
  private readonly timing: Timing;
  private readonly ticksPerAlarm: number;
  /** Null also after a wake, when the alarm is simply armed afresh. */
  private armedAt: number | null = null;
  private inWindow = false;
  private cancelBridge: (() => void) | null = null;
  private failures = 0;
  private notBefore = 0;

  constructor(room: () => Paced | null, timing: Timing, ticksPerAlarm: number) {
    this.room = room;
    this.timing = timing;
    this.ticksPerAlarm = ticksPerAlarm;
  }

  /** The alarm handler. It does not throw, and a repeated or early alarm plays no extra tick. */
  async alarm(): Promise<void> {
    if (this.inWindow) return;
    this.inWindow = true;
    const dueAt = this.armedAt ?? undefined;
    this.armedAt = null;
    this.stopBridge();
    this.advance(dueAt);
    for (let beat = 1; beat < this.ticksPerAlarm && this.ticking(); beat++) {
      const wait = this.deadline() - this.timing.now();
      await new Promise<void>((resolve) => this.timing.later(Math.max(0, wait), resolve));
      if (beat % TICKS_PER_CLOCK_REFRESH === 0) await this.timing.refreshClock();
      this.advance();
    }
    this.inWindow = false;
    this.reschedule();
  }

  /** Makes sure that something will wake the room by its next deadline. */
  reschedule(): void {
    if (this.inWindow) return;
    const deadline = this.deadline();
    const now = this.timing.now();
    // An alarm that turns out too early costs less than moving it each time a deadline recedes.
    const at = Math.max(deadline, now + 1);
    const { armedAt } = this;
    if (Number.isFinite(at) && (armedAt === null || at < armedAt || armedAt < now - OVERDUE_MS)) {
      this.armedAt = at;
      this.timing.setAlarm(at);
    }
    this.stopBridge();
    if (!this.ticking()) return;
    this.cancelBridge = this.timing.later(Math.max(0, deadline - now + BRIDGE_MS), async () => {
      await this.timing.refreshClock();
      this.advance();
      this.reschedule();
    });
  }

  private ticking(): boolean {
    return (this.room()?.running ?? false) && this.failures < MAX_QUICK_RETRIES;
  }

  private deadline(): number {
    return Math.max(this.room()?.nextDeadline() ?? Number.POSITIVE_INFINITY, this.notBefore);
  }

  private advance(alarmDueAt?: number): void {
    try {
      this.room()?.advance(this.timing.now(), alarmDueAt);
      this.failures = 0;
      this.notBefore = 0;
    } catch (error) {
      const now = this.timing.now();
      // Hibernation forgets the count, but not for how long the room has been overdue.
      const overdue = now - (this.room()?.nextDeadline() ?? now);
      const wait = Math.max(RETRY_MS * 2 ** this.failures++, overdue);
      this.notBefore = now + Math.min(MAX_RETRY_MS, wait);
      this.timing.fail(error);
    }
  }

  private stopBridge(): void {
    this.cancelBridge?.();
    this.cancelBridge = null;
  }
}
