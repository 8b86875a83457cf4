// An operator makes, changes and deletes challenges.
import {
  type ChallengeRequest,
  MAX_CHALLENGES,
  MAX_CURRENT_CHALLENGES,
} from '../../api/admin-challenges.ts';
import { challengeState } from '../../api/challenges.ts';
import { keepsRules } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { withOptions } from '../../game/options.ts';
import { bindAll, firstRow, transaction } from '../database/query.ts';
import { CHALLENGE_PERIOD } from '../scores/boards.ts';
import {
  type Challenge,
  type ChallengeRow,
  COLUMNS,
  CURRENT,
  challengeIn,
  type Draft,
  newChallenge,
  storeChallenge,
  storedChallenge,
} from './challenges.ts';

const TERMS = ['mode', 'seed', 'opensAt', 'closesAt', 'attempts', 'options'] as const;

/** A seed that is left out stays, and so does an opening that has passed, so that a request can be repeated. */
function draftOf(
  game: HostedGame,
  id: string,
  asked: ChallengeRequest,
  old: Challenge | null,
  second: number,
): Draft {
  const { name, mode, seed = old?.seed, closesAt = null, attempts = null } = asked;
  const opensAt = asked.opensAt ?? Math.min(old?.opensAt ?? second, second);
  return {
    id,
    name,
    mode,
    seed,
    opensAt,
    closesAt,
    attempts,
    ...withOptions(game, mode, asked.options),
  };
}

/** The challenge in ?1 is stored if the count of the others leaves room. ?2 is the second. */
const STORE = storeChallenge(
  `(SELECT count(*) FROM challenges WHERE NOT daily AND id != ?1 ->> 'id') < ${MAX_CHALLENGES}
   AND (?1 ->> 'closesAt' <= ?2
     OR (SELECT count(*) FROM ${CURRENT} WHERE id != ?1 ->> 'id') < ${MAX_CURRENT_CHALLENGES})`,
  'board = ?3',
);
const RENAME = `UPDATE challenges SET name = ?2 WHERE board = ?1 RETURNING ${COLUMNS}`;

export type Put =
  | { outcome: 'created' | 'changed' | 'unchanged'; challenge: Challenge }
  | { outcome: 'started'; terms: string[] }
  | { outcome: 'closesFirst'; opensAt: number }
  | { outcome: 'full' };

/** Its name can always change, and its terms until someone has started it. */
export async function putChallenge(
  db: D1Database,
  game: HostedGame,
  id: string,
  asked: ChallengeRequest,
  now: number,
): Promise<Put> {
  const second = Math.floor(now / 1000);
  const old = await storedChallenge(db, id);
  const draft = draftOf(game, id, asked, old, second);
  const terms = TERMS.filter((term) => JSON.stringify(draft[term]) !== JSON.stringify(old?.[term]));
  if (old?.started && terms.length > 0) return { outcome: 'started', terms };
  if (challengeState(draft, draft.opensAt * 1000) === 'closed') {
    return { outcome: 'closesFirst', opensAt: draft.opensAt };
  }
  // One that nobody has started is saved from a deploy that dropped its rules by being put again.
  const stands = old && terms.length === 0 && (old.started || keepsRules(game, old));
  if (stands && old.name === draft.name) return { outcome: 'unchanged', challenge: old };

  const json = JSON.stringify({ ...newChallenge(game, draft), daily: false });
  const row = stands
    ? await firstRow<ChallengeRow>(db, RENAME, old.key, draft.name)
    : await firstRow<ChallengeRow>(db, STORE, json, second, old?.key ?? null);
  if (row) return { outcome: old ? 'changed' : 'created', challenge: challengeIn(row) };
  // Either there is no room, or a start or another request came in between.
  const latest = await storedChallenge(db, id);
  const overtaken = latest?.key !== old?.key || latest?.started !== old?.started;
  return overtaken ? putChallenge(db, game, id, asked, now) : { outcome: 'full' };
}

const BOARD = '(SELECT board FROM challenges WHERE id = ?1)';
const ENTRIES = `period = '${CHALLENGE_PERIOD}' AND mode = ${BOARD}`;

/** Its runs stay in their pilots' histories, unranked, and its replays last as ordinary ones do. */
export async function deleteChallenge(db: D1Database, id: string): Promise<Challenge | null> {
  const statements = [
    `UPDATE runs SET ranked = 0, standing = NULL
     WHERE mode = ${BOARD} AND pilot_id IN (
       SELECT pilot_id FROM bests WHERE ${ENTRIES} UNION ALL SELECT id FROM pilots WHERE banned)`,
    `DELETE FROM bests WHERE ${ENTRIES}`,
    `DELETE FROM crew_bests WHERE ${ENTRIES}`,
    `DELETE FROM attempts WHERE board = ${BOARD}`,
    `DELETE FROM kept_replays WHERE board = ${BOARD}`,
    `DELETE FROM challenges WHERE id = ?1 RETURNING ${COLUMNS}`,
  ];
  const row = (await transaction<ChallengeRow>(db, bindAll(statements, id))).at(-1)?.results[0];
  return row ? challengeIn(row) : null;
}
