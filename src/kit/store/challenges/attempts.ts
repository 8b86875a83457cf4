// Counts the starts of a challenge, and tells when its last match has ended.
import type { ChallengeTerms } from '../../api/challenges.ts';
import { allRows, firstRow, transaction } from '../database/query.ts';

// In this SQL, ?1 is the challenge's key, ?2 the second, ?3 a match and ?4 its pilots as JSON.
const IS_OPEN = 'board = ?1 AND opens_at <= ?2 AND (closes_at IS NULL OR closes_at > ?2)';

const used = (pilotId: string) =>
  `(SELECT count(*) FROM attempts WHERE pilot_id = ${pilotId} AND attempts.board = ?1)`;

const FIX_TERMS = `UPDATE challenges SET started = 1 WHERE ${IS_OPEN} AND NOT started`;

/** Without a limit there is nothing to count, so nothing is written. */
const COUNT_STARTS = `
  INSERT OR IGNORE INTO attempts
  SELECT pilots.id, ?1, ?3 FROM challenges CROSS JOIN json_each(?4) CROSS JOIN pilots ON pilots.id = value
  WHERE ${IS_OPEN} AND attempts IS NOT NULL AND ${used('pilots.id')} < attempts`;

const READ_STARTS = `
  SELECT value AS pilotId, attempts IS NULL OR EXISTS (
    SELECT 1 FROM attempts WHERE pilot_id = value AND attempts.board = ?1 AND match_id = ?3) AS granted
  FROM challenges CROSS JOIN json_each(?4) WHERE ${IS_OPEN}`;

/**
 * Spends an attempt of each pilot who has one, and gives those pilots. A repeat for the same match
 * spends no more. Null if the challenge is not open under these terms.
 */
export async function startAttempt(
  db: D1Database,
  { key }: Pick<ChallengeTerms, 'key'>,
  matchId: string,
  pilotIds: readonly string[],
  now: number,
): Promise<string[] | null> {
  const second = Math.floor(now / 1000);
  const values = [key, second, matchId, JSON.stringify(pilotIds)];
  const [, , read] = await transaction<{ pilotId: string; granted: number }>(db, [
    [FIX_TERMS, key, second],
    [COUNT_STARTS, ...values],
    [READ_STARTS, ...values],
  ]);
  if (!read?.results.length) return null;
  return read.results.filter(({ granted }) => granted).map(({ pilotId }) => pilotId);
}

/** Null without a limit. */
export async function attemptsLeft(
  db: D1Database,
  { key, attempts }: Pick<ChallengeTerms, 'key' | 'attempts'>,
  pilotId: string,
): Promise<number | null> {
  if (attempts === null) return null;
  const row = await firstRow<{ used: number }>(db, `SELECT ${used('?2')} AS used`, key, pilotId);
  return attempts - (row?.used ?? 0);
}

/** By pilot. */
export async function attemptsUsed(
  db: D1Database,
  { key, attempts }: Pick<ChallengeTerms, 'key' | 'attempts'>,
  pilotIds: readonly string[],
): Promise<Record<string, number>> {
  if (attempts === null) return {};
  const sql = `SELECT value AS pilotId, ${used('value')} AS used FROM json_each(?2)`;
  const rows = await allRows<{ pilotId: string; used: number }>(
    db,
    sql,
    key,
    JSON.stringify(pilotIds),
  );
  return Object.fromEntries(rows.map(({ pilotId, used }) => [pilotId, used]));
}

const REFUND = `
  DELETE FROM attempts WHERE pilot_id IN (SELECT value FROM json_each(?)) AND match_id = ?`;

/** For a match that did not take place. */
export async function refundAttempts(
  db: D1Database,
  matchId: string,
  pilotIds: readonly string[],
): Promise<void> {
  await allRows(db, REFUND, JSON.stringify(pilotIds), matchId);
}

/** Time for the first report of a match that started at the last moment. */
const START_GRACE_MS = 30_000;
/** A match is an hour of play at most. One that is unheard of for so long has lost its room. */
const LOST_AFTER_MS = 3 * 3_600_000;

/** The earliest that a challenge's standings can be final, in milliseconds. */
export const settlesFrom = ({ closesAt }: Pick<ChallengeTerms, 'closesAt'>): number =>
  (closesAt ?? Number.POSITIVE_INFINITY) * 1000 + START_GRACE_MS;

const RANKED_MATCH = `
  SELECT 1 FROM matches WHERE ended = 0 AND reported_at >= ? AND mode = ? AND NOT practice LIMIT 1`;

/** Whether the challenge has closed, and every ranked match of it has ended. */
export async function isSettled(
  db: D1Database,
  challenge: Pick<ChallengeTerms, 'key' | 'closesAt'>,
  now: number,
): Promise<boolean> {
  if (now < settlesFrom(challenge)) return false;
  return !(await firstRow(db, RANKED_MATCH, now - LOST_AFTER_MS, challenge.key));
}
