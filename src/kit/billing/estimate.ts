// From what was counted to what Cloudflare would meter. test/worker/usage-cost.test.ts holds these
// rates to real rooms.
import { METERS, type Meter, MONTH_DAYS, type Usage } from '../api/usage.ts';
import { CHUNK_SECONDS, SAVE_SECONDS } from '../room/match/journal-store.ts';
import { COUNTDOWN_SECONDS } from '../room/phases/phases.ts';
import { MAX_SLEEP_MS } from '../room/phases/schedule.ts';
import {
  freeShareOf,
  fullestMeter,
  GIGABYTE_SECONDS_PER_HOUR,
  MESSAGES_PER_REQUEST,
  monthlyCharge,
  PAID_PLAN_DOLLARS,
  PRICES,
  type Readings,
} from './prices.ts';

export interface DayCounts {
  /** `YYYY-MM-DD`, in UTC. */
  readonly day: string;
  readonly players: number;
  readonly matches: number;
  /** One for each pilot in each match, declared bots included. */
  readonly runs: number;
  readonly seconds: number;
  readonly awakeSeconds: number;
  readonly messages: number;
}

/** For pages, boards, profiles and friends, in a player's day. Assumed, not measured. */
export const BESIDES_PLAY = { workerRequests: 30, objectRequests: 30, d1Rows: 20 };

/** The countdown, the record's changes, the outbox, the slot, the listing and the replay. */
const A_MATCH = { objectRequests: 10, objectRows: 18, d1Rows: 10 };
/** A player's seat, and their places on the boards if they improve once in the day. */
const A_PLAYER = { objectRows: 4, d1Rows: 16 };
/** A run with its indexes, and its career. */
const D1_ROWS_A_RUN = 9;
/** The directory's checks on a public room that is being browsed. */
const CHECKS_AN_HOUR = 180;
/** The share of its time that a sleeping room of four runs. */
const BUSY_ASLEEP = 0.007;
/** Each chunk has a checkpoint, and is deleted. */
const JOURNAL_ROWS_A_SECOND = 1 / SAVE_SECONDS + 2 / CHUNK_SECONDS;

const CAVEAT = `This is an estimate, not Cloudflare's bill. It applies the prices of December 2026 to \
the matches that this server counted, and assumes a fixed amount for each player's pages and friends. \
It leaves out visitors who play no match, time in lobbies, storage, rows read, CPU time, logs, and \
anything else on the account. It takes ${MESSAGES_PER_REQUEST} messages as one request, which \
Cloudflare does not confirm for the free plan.`;

/** `alarmSeconds` is how much play one alarm covers. */
export function readingsOf(counts: Omit<DayCounts, 'day'>, alarmSeconds: number): Readings {
  const { players, matches, runs, seconds, awakeSeconds, messages } = counts;
  const asleepSeconds = seconds - awakeSeconds;
  const alarms =
    awakeSeconds / alarmSeconds + asleepSeconds / Math.min(alarmSeconds, MAX_SLEEP_MS / 1000);
  const awakeCountdowns = seconds > 0 ? (matches * awakeSeconds) / seconds : 0;
  const billed = awakeSeconds + awakeCountdowns * COUNTDOWN_SECONDS + asleepSeconds * BUSY_ASLEEP;
  return {
    objectRequests:
      alarms +
      messages / MESSAGES_PER_REQUEST +
      (seconds / 3600) * CHECKS_AN_HOUR +
      matches * A_MATCH.objectRequests +
      players * BESIDES_PLAY.objectRequests,
    duration: (billed / 3600) * GIGABYTE_SECONDS_PER_HOUR,
    objectRows:
      alarms +
      seconds * JOURNAL_ROWS_A_SECOND +
      matches * A_MATCH.objectRows +
      players * A_PLAYER.objectRows,
    d1Rows:
      matches * A_MATCH.d1Rows +
      runs * D1_ROWS_A_RUN +
      players * (A_PLAYER.d1Rows + BESIDES_PLAY.d1Rows),
    workerRequests: players * BESIDES_PLAY.workerRequests,
  };
}

const rounded = (value: number, places: number) => Number(value.toFixed(places));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function billOf(days: Readings[]): Usage['bill'] {
  const meters = METERS.map((meter) => {
    const used = Math.round((sum(days.map((day) => day[meter])) * MONTH_DAYS) / days.length);
    const dollars = rounded(monthlyCharge(meter, used), 2);
    return { meter, used, included: PRICES[meter].inPaidMonth, dollars };
  });
  return {
    basedOnDays: days.length,
    dollars: rounded(PAID_PLAN_DOLLARS + sum(meters.map(({ dollars }) => dollars)), 2),
    planDollars: PAID_PLAN_DOLLARS,
    meters,
  };
}

function freePlanOf(days: Readings[]): Usage['freePlan'] {
  const peak = (meter: Meter) => Math.max(...days.map((day) => freeShareOf(day, meter)));
  const first = METERS.reduce((a, b) => (peak(b) > peak(a) ? b : a));
  return {
    today: METERS.map((meter) => ({
      meter,
      used: Math.round(days.at(-1)?.[meter] ?? 0),
      limit: PRICES[meter].freeADay,
    })),
    runsOutFirst: peak(first) > 0 ? first : null,
    fits: peak(first) <= 1,
  };
}

/** `counts` has every day up to today, a month of them at least. The last `shown` are listed. */
export function estimateUsage(counts: DayCounts[], shown: number, alarmSeconds: number): Usage {
  const month = counts.slice(-MONTH_DAYS);
  // The days before a server's first match say nothing of its pace. With no match, this is today.
  const pace = month
    .slice(month.findIndex(({ matches }) => matches > 0))
    .map((day) => readingsOf(day, alarmSeconds));
  return {
    days: counts.slice(-shown).map((each) => {
      const readings = readingsOf(each, alarmSeconds);
      return {
        day: each.day,
        players: each.players,
        matches: each.matches,
        roomHours: rounded(each.seconds / 3600, 5),
        awakeHours: rounded(each.awakeSeconds / 3600, 5),
        freeShare: rounded(freeShareOf(readings, fullestMeter(readings)), 5),
      };
    }),
    freePlan: freePlanOf(pace),
    bill: billOf(pace),
    caveat: CAVEAT,
  };
}
