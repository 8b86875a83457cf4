// A challenge's terms and a pilot's standing in it, in words.
import type { ChallengeInfo } from '../../api/challenges.ts';
import { EXACT_RANKS } from '../../api/leaderboard.ts';
import { formatCount, formatNumber } from '../ui/format.ts';

export const formatRank = (rank: number): string =>
  rank > EXACT_RANKS ? `#${formatNumber(EXACT_RANKS)}+` : `#${formatNumber(rank)}`;

/** A time in seconds, in the reader's own zone, which it names. */
export const formatZoned = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString('en', {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });

export const formatStreak = (days: number): string => formatCount(days, 'day', 'days');

export function describeAttempts(attempts: number, left: number | null | undefined): string {
  const all = formatCount(attempts, 'attempt', 'attempts');
  return typeof left === 'number' ? `${formatNumber(left)} of ${all} left` : `${all} each`;
}

export const EACH_START_COUNTS = 'Each start counts, even if you quit.';

export const describePauses = (count: number, seconds: number): string =>
  `Pausing is limited to ${count} times, ${seconds} seconds in all. A lost connection or a hidden tab can use one. After that, going away ends your run.`;

/** Whether this browser's pilot would be ranked, as far as can be told outside a room. */
export const canRank = ({ state, you }: ChallengeInfo): boolean =>
  state === 'open' && you?.attemptsLeft !== 0;

/** A match is an hour of play at most. */
const LAST_RUNS_SECONDS = 3600;

/** It has closed, but a run that started in time may not have ended. */
export const hasJustClosed = ({ state, closesAt, now }: ChallengeInfo): boolean =>
  state === 'closed' && now < (closesAt ?? 0) + LAST_RUNS_SECONDS;
