import type { Timing } from './pacemaker.ts';

const KEPT = 16;

/** Notes how late an object's alarms come. It is only in memory, and sets no timer. */
export class AlarmMeter {
  /** The given timing, with each alarm noted as it is set. */
  readonly timing: Timing;
  private late: number[] = [];
  private dueAt = Number.POSITIVE_INFINITY;

  constructor(timing: Timing) {
    this.timing = {
      ...timing,
      setAlarm: (at) => {
        // An alarm that was given up for lost would otherwise never show.
        this.late = this.read();
        this.dueAt = at;
        timing.setAlarm(at);
      },
    };
  }

  fired(): void {
    this.late = this.read();
    this.dueAt = Number.POSITIVE_INFINITY;
  }

  /** In milliseconds, oldest first, with the awaited alarm if it is due. */
  read(): number[] {
    const overdue = this.timing.now() - this.dueAt;
    return overdue < 0 ? this.late : [...this.late.slice(1 - KEPT), overdue];
  }
}
