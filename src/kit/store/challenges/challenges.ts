// Finds challenges. A daily has no row until somebody first flies it.
import {
  type ChallengeTerms,
  CLOSED_CHALLENGES_A_PAGE,
  challengeState,
  challengeSummary,
  OTHER_CHALLENGES,
  PAST_DAILY_DAYS,
} from '../../api/challenges.ts';
import {
  DAY_SECONDS,
  dailyId,
  dailyStart,
  dateAt,
  TODAYS_DAILY,
} from '../../api/text/challenge-ids.ts';
import { keepsRules, leadingMode, rulesetFor } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { isCooperative, versionWith, withOptions } from '../../game/options.ts';
import { DAY_MS } from '../database/periods.ts';
import { allRows, firstRow, type Row, transaction } from '../database/query.ts';
import { challengeBoardName } from '../scores/board-names.ts';

export interface Challenge extends ChallengeTerms {
  /** As its mode was when it was made, so that the board can be read once the mode has gone. */
  cooperative: boolean;
  started: boolean;
}

export type ChallengeRow = Row<Omit<Challenge, 'options'>> & { options: string | null };

export const COLUMNS = `id, name, mode, opens_at AS opensAt, closes_at AS closesAt, options, attempts,
  board AS key, ruleset, seed, cooperative, started`;
const FIND = `SELECT ${COLUMNS} FROM challenges WHERE id = ?`;

export const challengeIn = ({ options, ...row }: ChallengeRow): Challenge => ({
  ...row,
  ...(options !== null && { options: JSON.parse(options) }),
  cooperative: row.cooperative === 1,
  started: row.started === 1,
});

/** Parsing leaves out every field that the schema lacks, and so the seed. */
export const summaryOf = (challenge: Challenge) => challengeSummary.parse(challenge);

/** Its one board, for any team size. */
export const challengeBoard = (challenge: Challenge) =>
  ({ challenge, mode: challenge.mode, period: 'all', players: 0 }) as const;

const TERMS =
  'name, mode, opens_at, closes_at, options, attempts, board, ruleset, seed, cooperative';

/** SQL that stores the challenge in ?1, as JSON, if `allowed`. It replaces one that is `outdated`. */
export const storeChallenge = (allowed: string, outdated: string) => `
  INSERT INTO challenges (id, daily, ${TERMS})
  SELECT ?1 ->> 'id', ?1 ->> 'daily', ?1 ->> 'name', ?1 ->> 'mode', ?1 ->> 'opensAt',
    ?1 ->> 'closesAt', ?1 ->> 'options', ?1 ->> 'attempts', ?1 ->> 'key', ?1 ->> 'ruleset',
    ?1 ->> 'seed', ?1 ->> 'cooperative'
  WHERE ${allowed}
  ON CONFLICT (id) DO UPDATE SET (${TERMS}) = (${TERMS.replace(/\w+/g, 'excluded.$&')})
  WHERE NOT started AND ${outdated}
  RETURNING ${COLUMNS}`;

const randomBits = () =>
  new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0);

export type Draft = Omit<ChallengeTerms, 'key' | 'ruleset' | 'seed'> & { seed?: number };

/** Pins a challenge to the game as it is now, and gives it a board of its own. */
export function newChallenge(game: HostedGame, draft: Draft): Challenge {
  const { id, mode, options } = draft;
  return {
    ...draft,
    key: challengeBoardName(game, `${id}.${randomBits().toString(36)}`, mode, options),
    ruleset: rulesetFor(versionWith(game, mode), mode),
    seed: draft.seed ?? randomBits(),
    cooperative: isCooperative(game, mode),
    started: false,
  };
}

function newDaily(game: HostedGame, start: number): Challenge {
  const mode = leadingMode(game);
  return newChallenge(game, {
    id: dailyId(start),
    name: `Daily ${dateAt(start)}`,
    mode,
    ...withOptions(game, mode),
    opensAt: start / 1000,
    closesAt: start / 1000 + DAY_SECONDS,
    attempts: null,
  });
}

export async function storedChallenge(db: D1Database, id: string): Promise<Challenge | null> {
  const row = await firstRow<ChallengeRow>(db, FIND, id);
  return row && challengeIn(row);
}

/** `daily` is today's. */
export const fullId = (id: string, now: number): string =>
  id === TODAYS_DAILY ? dailyId(now) : id;

async function lookUp(db: D1Database, game: HostedGame, id: string, now: number) {
  const stored = await storedChallenge(db, id);
  const start = dailyStart(id);
  // A daily that nobody has started takes the rules of a newer version.
  const usable = stored && (start === null || stored.started || game.hasRuleset(stored.ruleset));
  if (usable || start === null) return { stored, unsaved: null };
  const inReach = stored || start > now - (PAST_DAILY_DAYS + 1) * DAY_MS;
  return { stored, unsaved: inReach ? newDaily(game, start) : null };
}

/** A challenge to show. It writes nothing, so the seed of a daily that nobody has flown is not final. */
export async function findChallenge(db: D1Database, game: HostedGame, id: string, now: number) {
  const { stored, unsaved } = await lookUp(db, game, fullId(id, now), now);
  return unsaved ?? stored;
}

export type FoundChallenge =
  | { state: 'missing' }
  | { state: 'upcoming'; name: string; opensAt: number }
  /** No version of the game has its rules. */
  | { state: 'retired'; name: string }
  | { state: 'open' | 'closed'; terms: ChallengeTerms };

/** The first request to arrive decides the seed, and any that raced it read that one. */
async function saveDaily(db: D1Database, daily: Challenge, replacing: Challenge | null) {
  const json = JSON.stringify({ ...daily, daily: true });
  const [, found] = await transaction<ChallengeRow>(db, [
    [storeChallenge('true', 'board = ?2'), json, replacing?.key ?? null],
    [FIND, daily.id],
  ]);
  const row = found?.results[0];
  return row ? challengeIn(row) : null;
}

/** The terms to fly a challenge by. It makes a daily on first need, but never one of a day to come. */
export async function challengeFor(
  db: D1Database,
  game: HostedGame,
  id: string,
  now: number,
): Promise<FoundChallenge> {
  const { stored, unsaved } = await lookUp(db, game, fullId(id, now), now);
  const isDue = unsaved && challengeState(unsaved, now) !== 'upcoming';
  const found = isDue ? await saveDaily(db, unsaved, stored) : (unsaved ?? stored);
  if (!found) return { state: 'missing' };
  const { cooperative, started, ...terms } = found;
  const state = challengeState(terms, now);
  if (state === 'upcoming') return { state, name: terms.name, opensAt: terms.opensAt };
  return keepsRules(game, terms) ? { state, terms } : { state: 'retired', name: terms.name };
}

/** SQL for the operator's challenges that are open or coming at the second in ?2. */
export const CURRENT = `(
  SELECT * FROM challenges WHERE closes_at IS NULL
  UNION ALL SELECT * FROM challenges WHERE closes_at > ?2 AND NOT daily)`;

/** A few of the operator's that are open, the latest to open first. */
export async function openChallenges(db: D1Database, now: number): Promise<Challenge[]> {
  const sql = `SELECT ${COLUMNS} FROM ${CURRENT} WHERE opens_at <= ?2 ORDER BY opens_at DESC, id LIMIT ?1`;
  const rows = await allRows<ChallengeRow>(db, sql, OTHER_CHALLENGES, Math.floor(now / 1000));
  return rows.map(challengeIn);
}

/**
 * Today's daily, the open and coming ones, and then the latest to close. `before` goes on through
 * those that have closed.
 */
export async function listChallenges(
  db: D1Database,
  game: HostedGame,
  now: number,
  { before, dailies }: { before?: string; dailies: boolean },
) {
  const second = Math.floor(now / 1000);
  const [closedAt = second + 1, id = ''] = before?.split('.') ?? [];
  const closedSql = `
    SELECT ${COLUMNS} FROM challenges INDEXED BY challenges_by_close
    WHERE (closes_at, id) < (?1, ?2) AND (?3 OR NOT daily)
    ORDER BY closes_at DESC, id DESC LIMIT ${CLOSED_CHALLENGES_A_PAGE + 1}`;
  const currentSql = `SELECT ${COLUMNS} FROM ${CURRENT} ORDER BY opens_at, id`;
  const [today, current, closed] = await Promise.all([
    before || !dailies ? null : findChallenge(db, game, TODAYS_DAILY, now),
    before ? [] : allRows<ChallengeRow>(db, currentSql, null, second),
    allRows<ChallengeRow>(db, closedSql, Number(closedAt), id, Number(dailies)),
  ]);
  const page = closed.slice(0, CLOSED_CHALLENGES_A_PAGE);
  const last = closed.length > page.length ? page.at(-1) : undefined;
  return {
    challenges: [...(today ? [today] : []), ...[...current, ...page].map(challengeIn)],
    ...(last && { next: `${last.closesAt}.${last.id}` }),
  };
}
