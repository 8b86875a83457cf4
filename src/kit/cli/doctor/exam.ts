// What the checks of one run share.
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { NewPilot } from '../../api/pilots.ts';
import type { CliGame } from '../game.ts';
import { type Figures, type Finding, Problem, skipped } from './findings.ts';

const POLL_MS = 20;
/** A detail may quote the server, which can say anything. */
const MAX_DETAIL_LENGTH = 600;

/** How long each part lasts, and what it puts up with. Times are in milliseconds. */
export const PLAN = {
  /** Longer than the 10 s between alarms, and than the 10 s after which an object may hibernate. */
  playMs: 12_000,
  /** A lobby has one alarm, 10 s after the last join, and may hibernate 10 s later. It gets two chances. */
  quietMs: [25_000, 20_000],
  /** For any one answer. */
  patienceMs: 15_000,
  /** For the whole run, before it tidies up. */
  deadlineMs: 150_000,
  maxRoundTripMs: 1000,
  maxColdStartMs: 5000,
  maxAlarmLateMs: 2500,
  /** Beyond the gap that the stream should have. */
  maxStallMs: 1500,
  /** The share of a match that may be spent in shorter stalls. */
  maxStalledShare: 0.4,
  /** As a share of the game's tick rate. */
  minPace: 0.75,
};
export type Plan = typeof PLAN;

export interface Subject {
  readonly origin: string;
  readonly game: CliGame;
  readonly joinCode?: string;
  /** An author's own files share /assets, so nothing there may be cached for good. */
  readonly sharesAssets?: boolean;
}

export interface Exam extends Subject {
  readonly plan: Plan;
  readonly signal: AbortSignal;
  readonly figures: Figures;
  readonly report: (finding: Finding) => void;
  readonly progress: (line: string) => void;
  /** All that has to be tidied away or owned up to. The first pilot makes the requests, and takes no seat. */
  readonly made: {
    readonly pilots: NewPilot[];
    readonly rooms: string[];
    readonly matches: Set<string>;
    readonly clients: { leave(): void }[];
    readonly sockets: WebSocket[];
    emptyRoomSeconds?: number;
  };
}

function problemIn({ signal }: Exam, error: unknown): Problem {
  if (signal.aborted) return skipped('Stopped before it had an answer.');
  if (error instanceof Problem) return error;
  return new Problem(`The check broke off: ${error}.`, {
    cause:
      'The server, or the game that --game names, did something that this command does not expect.',
    remedy: 'Use the release of this command, and the game, that were deployed.',
  });
}

/** Runs one check, which gives its detail or throws a Problem. Says whether it passed. */
export async function check(
  exam: Exam,
  name: string,
  work: () => string | Promise<string>,
): Promise<boolean> {
  try {
    exam.signal.throwIfAborted();
    const detail = (await work()).slice(0, MAX_DETAIL_LENGTH);
    exam.report({ check: name, status: 'passed', detail });
    return true;
  } catch (error) {
    const { status, message, advice } = problemIn(exam, error);
    exam.report({ check: name, status, detail: message.slice(0, MAX_DETAIL_LENGTH), ...advice });
    return false;
  }
}

export const pause = ({ signal }: Exam, ms: number) => sleep(ms, undefined, { signal });

/** Whether `condition` came true in time. */
export async function cameTrue(exam: Exam, condition: () => unknown, ms = exam.plan.patienceMs) {
  const deadline = performance.now() + ms;
  while (!condition()) {
    if (performance.now() > deadline) return false;
    await pause(exam, POLL_MS);
  }
  return true;
}

/** Waits for them all before it fails, so that nothing is made after the tidying has begun. */
export async function allOf<T>(tasks: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
