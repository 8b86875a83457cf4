// Keeps the replays at the top of each challenge's board for good.
import { KEPT_CHALLENGE_REPLAYS } from '../../api/challenges.ts';
import { isChallengeBoard } from './board-names.ts';
import { type BoardTable, CHALLENGE_PERIOD, CREWS, orderOf, PILOTS } from './boards.ts';

/**
 * While a replay is in `kept_replays`, a trigger adds this to its `finished_at`. It then sorts after
 * all others, so it never expires, the budget takes it last, and no search for old ones steps over it.
 */
export const KEPT_OFFSET = 1e15;

const topOf = (table: BoardTable) => `(
  SELECT json_group_array(match_id) FROM (
    SELECT match_id FROM ${table.name}
    WHERE period = '${CHALLENGE_PERIOD}' AND mode = challenges.board AND team = 0
    ORDER BY ${orderOf(table)} LIMIT ${KEPT_CHALLENGE_REPLAYS}))`;

// The arguments below are SQL. `boards` gives the keys of challenges whose boards have changed.
const tops = (boards: string) => `
  FROM challenges CROSS JOIN json_each(iif(cooperative, ${topOf(CREWS)}, ${topOf(PILOTS)})) AS top
  WHERE challenges.board IN (${boards})`;

export const keepTopReplays = (boards: string) => `
  INSERT OR IGNORE INTO kept_replays SELECT top.value, challenges.board ${tops(boards)}
  AND EXISTS (SELECT 1 FROM replays WHERE match_id = top.value)`;

export const releaseOtherReplays = (boards: string) => `
  DELETE FROM kept_replays
  WHERE board IN (${boards}) AND match_id NOT IN (SELECT top.value ${tops(boards)})`;

export const challengesOf = (pilotId: string) =>
  `SELECT mode FROM runs WHERE pilot_id = ${pilotId} AND ${isChallengeBoard('mode')}`;
