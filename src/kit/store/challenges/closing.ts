import { DAY_SECONDS } from '../../api/text/challenge-ids.ts';
import { allRows } from '../database/query.ts';
import { type ChallengeRow, COLUMNS, challengeIn } from './challenges.ts';

/** The challenges that somebody has flown, and that close within a day of now, the earliest first. */
export async function closingChallenges(db: D1Database, now: number) {
  const sql = `
    SELECT ${COLUMNS} FROM challenges
    WHERE closes_at BETWEEN ?1 - ${DAY_SECONDS} AND ?1 + ${DAY_SECONDS} AND started ORDER BY closes_at`;
  return (await allRows<ChallengeRow>(db, sql, Math.floor(now / 1000))).map(challengeIn);
}
