// From when frames arrived to whether a match kept time.
import type { Stream } from '../../api/rooms.ts';
import { tickMs } from '../../game/game.ts';
import { CONFIRM_SECONDS, HEARTBEAT_MS } from '../../match/relay.ts';
import type { Exam } from './exam.ts';
import { type Advice, Problem, skipped, spreadOf } from './findings.ts';
import type { Arrival } from './seat.ts';

/** A frame that is this much later than it should be shows as a stutter. */
const STUTTER_MS = 300;
/** Over less, one late frame would decide the pace. */
const MIN_SPAN_MS = 5000;

export interface Played {
  readonly stream: Stream;
  readonly arrivals: readonly Arrival[];
  /** When the countdown ended, and when the match or the watching of it did. */
  readonly from: number;
  readonly to: number;
  /** The longest that this process itself stood still meanwhile. */
  readonly ownStallMs: number;
}

export function timingOf({ arrivals, from, to }: Played) {
  const times = [from, ...arrivals.map(({ at }) => at), to];
  const gaps = times.slice(1).map((at, index) => at - (times[index] ?? at));
  const [first = { tick: 0, at: from }] = arrivals;
  const last = arrivals.at(-1) ?? first;
  const span = last.at - first.at;
  const rate = span < MIN_SPAN_MS ? null : ((last.tick - first.tick) * 1000) / span;
  return {
    gaps,
    ticks: last.tick,
    ticksPerSecond: rate && Math.round(rate * 10) / 10,
    gapMs: spreadOf(gaps),
  };
}

const STALLS: Advice = {
  cause: 'The link or a proxy holds frames back, or the room runs short of CPU time.',
  remedy:
    "Try from another network, and turn off any proxy's buffering. Then lower TICKS_PER_ALARM to 20, or move to the Workers Paid plan.",
};

const SLEEPY: Advice = {
  cause:
    'The link or a proxy holds frames back, or a room that sleeps between messages is slow to wake.',
  remedy:
    "Try from another network, and turn off any proxy's buffering. If only this stream stalls, set ALWAYS_AWAKE to 1.",
};

/** Throws if players would have noticed. */
export function judgeTiming({ game, plan }: Pick<Exam, 'game' | 'plan'>, played: Played): void {
  const { gaps, gapMs, ticksPerSecond } = timingOf(played);
  const isRelay = played.stream === 'relay';
  // The relay stream is silent until there is news, or a heartbeat finds a frame owed.
  const usual = tickMs(game) + (isRelay ? CONFIRM_SECONDS * 1000 + HEARTBEAT_MS : 0);
  const stutters = gaps.filter((gap) => gap > usual + STUTTER_MS);
  const stalledMs = stutters.reduce((sum, gap) => sum + gap, 0);
  const share = stalledMs / Math.max(MIN_SPAN_MS, played.to - played.from);
  const fault = [
    gapMs.worst > usual + plan.maxStallMs && `No tick came for ${gapMs.worst} ms.`,
    share > plan.maxStalledShare &&
      `Ticks came in bursts, with ${stutters.length} gaps of up to ${gapMs.worst} ms.`,
    (ticksPerSecond ?? game.tickRate) < game.tickRate * plan.minPace &&
      `The match ran at ${ticksPerSecond} ticks a second, not ${game.tickRate}.`,
  ].find(Boolean);
  if (!fault) return;
  if (played.ownStallMs < Math.max(STUTTER_MS, gapMs.worst / 2)) {
    throw new Problem(fault, isRelay ? SLEEPY : STALLS);
  }
  throw skipped(`${fault} But this command stood still for ${Math.round(played.ownStallMs)} ms.`, {
    cause: 'This machine is too busy to time the server.',
    remedy: 'Run the doctor again when it is idle.',
  });
}
