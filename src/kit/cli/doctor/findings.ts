// What the doctor reports. `--json` prints a `Report` as it is.
import type { Stream } from '../../api/rooms.ts';

/** A check that is `skipped` should have run and could not. One that is `inapplicable` has nothing to check. */
export type Status = 'passed' | 'failed' | 'skipped' | 'inapplicable';

export interface Advice {
  /** The likely one. */
  readonly cause: string;
  readonly remedy: string;
}

export interface Finding extends Partial<Advice> {
  readonly check: string;
  readonly status: Status;
  readonly detail: string;
}

/** Thrown by a check that does not pass. */
export class Problem extends Error {
  readonly advice: Advice | undefined;
  readonly status: Status;

  constructor(detail: string, advice: Advice | undefined, status: Status = 'failed') {
    super(detail);
    this.advice = advice;
    this.status = status;
  }
}

export const skipped = (detail: string, advice?: Advice) => new Problem(detail, advice, 'skipped');

export const inapplicable = (detail: string) => new Problem(detail, undefined, 'inapplicable');

export interface Spread {
  readonly median: number;
  readonly worst: number;
}

export function spreadOf(samples: readonly number[]): Spread {
  const sorted = samples.map(Math.round).sort((a, b) => a - b);
  return { median: sorted[Math.floor(sorted.length / 2)] ?? 0, worst: sorted.at(-1) ?? 0 };
}

export const inWords = ({ median, worst }: Spread) => `median ${median} ms, worst ${worst} ms`;

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The first few of a list that a broken server can make long. */
export const someOf = (items: readonly string[]): string =>
  items.slice(0, 3).join('; ') + (items.length > 3 ? `; and ${items.length - 3} more` : '');

export interface StreamFigures {
  readonly ticks: number;
  /** Null for a match that was too short to tell. */
  readonly ticksPerSecond: number | null;
  readonly gapMs: Spread;
  /** Times that the match went back to a countdown, or at least 1 if its room was loaded afresh. */
  readonly resets: number;
  readonly drops: number;
}

/** One that could not be measured is left out. */
export interface Figures {
  roundTripMs?: Spread;
  alarmLateMs?: Spread;
  readonly streams: Partial<Record<Stream, StreamFigures>>;
  readonly coldStartMs: {
    firstRequest?: number;
    laterRequest?: number;
    newRoom?: number;
    wake?: number;
  };
}

export interface Report {
  readonly url: string;
  readonly ok: boolean;
  readonly interrupted: boolean;
  readonly seconds: number;
  readonly checks: readonly Finding[];
  readonly figures: Figures;
  /** What stays on the server, and for how long. */
  readonly left: readonly string[];
}
