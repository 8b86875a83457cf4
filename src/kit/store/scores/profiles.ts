// What a pilot has done: lifetime totals, achievements and recent matches.

import type * as z from 'zod';
import { prefixed } from '../../api/figures.ts';
import {
  HISTORY_LENGTH,
  MAX_LISTED_BESTS,
  type PilotCard,
  type PilotProfile,
  type pastRunWith,
} from '../../api/pilots.ts';
import { hasMode } from '../../game/game.ts';
import type { HostedGame, StoredFigures } from '../../game/hosted-game.ts';
import type { MatchReport } from '../../room/state/results.ts';
import { allRows, bindAll, firstRow, type Row, transaction } from '../database/query.ts';
import { challengeOfBoard, isOrdinaryBoard, readBoardName, withChallenge } from './board-names.ts';
import {
  BEST_PROGRESS,
  BREAKDOWN,
  boardFigures,
  PROGRESS,
  quoted,
  reported,
  reportedBreakdown,
  selected,
  TOTALS,
} from './figure-columns.ts';

const countIn = (list: string, kind: number) => `coalesce(${list} ->> ${kind}, 0)`;
const byKind = ({ breakdown }: StoredFigures, count: (kind: number) => string) =>
  `json_array(${breakdown?.kinds.map((_, kind) => count(kind)) ?? ''})`;
const gained = (column: string, name?: string) => `${reported(name)} - coalesce(old.${column}, 0)`;

/** SQL for whether the operator has removed a run. Each argument is SQL too. */
export const isRemoved = (pilotId: string, matchId: string) => `EXISTS (
  SELECT 1 FROM removed_scores AS removed
  WHERE removed.pilot_id = ${pilotId} AND removed.match_id = ${matchId})`;

/** SQL for whether the report in ?1 replaces a stored run. That of a crew's result is the last word. */
export const supersedes = (run: string) =>
  `(?1 ->> 'crew' IS NOT NULL, ?1 ->> 'tick') > (${run}.crew IS NOT NULL, ${run}.tick)`;

/** A known seed is easier, so such a run adds to a career's totals but not to its bests. */
const IN_CHALLENGE = `?1 ->> 'challenge' IS NOT NULL`;
const ORDINARY = isOrdinaryBoard('mode');

/**
 * Adds what each run of the report in ?1 has gained since it was last stored, so this must come
 * before the statement that stores it, in the same transaction.
 */
export const addToCareers = (figures: StoredFigures) => `
  INSERT INTO careers
  SELECT pilots.id, old.tick IS NULL,
    ${TOTALS.map((column, at) => gained(column, figures.totals?.[at]))},
    ${gained('duration', 'duration')}, ${gained('score', 'score')},
    iif(${IN_CHALLENGE}, 0, value ->> 'score'),
    iif(${IN_CHALLENGE} OR ?1 ->> 'cooperative', 0, ${reported(figures.progress)}),
    ${byKind(figures, (n) => `${countIn(reportedBreakdown(figures), n)} - ${countIn(`old.${BREAKDOWN}`, n)}`)},
    ?1 ->> 'matchId'
  FROM json_each(?1, '$.runs') CROSS JOIN pilots ON pilots.id = value ->> 'pilotId'
  LEFT JOIN runs AS old ON old.pilot_id = pilots.id AND old.match_id = ?1 ->> 'matchId'
  WHERE (old.tick IS NULL OR ${supersedes('old')})
    AND NOT ${isRemoved('pilots.id', `?1 ->> 'matchId'`)}
  ON CONFLICT DO UPDATE SET
    ${['matches', ...TOTALS, 'seconds_flown', 'total_score'].map((sum) => `${sum} = ${sum} + excluded.${sum}`)},
    ${['best_score', BEST_PROGRESS].map((best) => `${best} = max(${best}, excluded.${best})`)},
    ${BREAKDOWN} =
      ${byKind(figures, (n) => `${countIn(BREAKDOWN, n)} + ${countIn(`excluded.${BREAKDOWN}`, n)}`)},
    last_match_id = excluded.last_match_id`;

/** Works out some careers afresh, since a best cannot be subtracted. `pilotIds` is SQL too. */
export const recountCareers = (pilotIds: string, figures: StoredFigures = {}) => [
  `DELETE FROM careers WHERE pilot_id IN (${pilotIds})`,
  `INSERT INTO careers
   SELECT pilot_id, count(*), ${TOTALS.map((column) => `sum(${column})`)}, sum(duration), sum(score),
     max(iif(${ORDINARY}, score, 0)), max(iif(${ORDINARY} AND won IS NULL, ${PROGRESS}, 0)),
     ${byKind(figures, (n) => `sum(${countIn(BREAKDOWN, n)})`)}, ''
   FROM runs WHERE pilot_id IN (${pilotIds}) AND NOT ${isRemoved('runs.pilot_id', 'runs.match_id')}
   GROUP BY pilot_id`,
];

/** SQL for a row of careers as a profile's `stats`. A pilot who has not flown has zeros. */
function careerJson({ progress, totals, breakdown }: StoredFigures = {}): string {
  const stat = (name: string | undefined, column: string) =>
    name ? [quoted(name), `coalesce(${column}, 0)`] : [];
  const kinds = breakdown?.kinds.map((kind, n) => [quoted(kind), countIn(BREAKDOWN, n)]);
  return `json_object(${[
    ...stat('matches', 'matches'),
    ...TOTALS.flatMap((column, at) => stat(totals?.[at], column)),
    ...stat('secondsFlown', 'seconds_flown'),
    ...stat('totalScore', 'total_score'),
    ...stat('bestScore', 'best_score'),
    ...stat(progress && prefixed('best', progress), BEST_PROGRESS),
    ...(breakdown ? [quoted(breakdown.name), `json_object(${kinds})`] : []),
  ]})`;
}

// These three take a match's id in ?1, and JSON with a key for each pilot in ?2.
const OF_MATCH = 'pilot_id IN (SELECT key FROM json_each(?2))';
const careersJustRaised = (game: HostedGame) => `
  SELECT pilot_id AS pilotId, ${careerJson(game.figures)} AS career FROM careers
  WHERE ${OF_MATCH} AND last_match_id = ?1`;
const AWARD = `
  INSERT OR IGNORE INTO achievements
  SELECT pilots.id, earned.value, ?1 FROM json_each(?2) AS each
  CROSS JOIN pilots ON pilots.id = each.key CROSS JOIN json_each(each.value) AS earned`;
const AWARDED = `
  SELECT pilot_id AS pilotId, achievement FROM achievements
  WHERE ${OF_MATCH} AND match_id = ?1 ORDER BY pilot_id, achievement`;

/**
 * Awards what the stored runs of a report have earned, and gives a way to ask what this match was
 * the first to earn for a pilot. It is safe to repeat, so a retried report makes up for a failure.
 */
export async function awardAchievements(
  db: D1Database,
  game: HostedGame,
  { matchId, runs }: MatchReport,
) {
  if (runs.length === 0) return () => [];
  const earned = Object.fromEntries(runs.map((run) => [run.pilotId, [...run.achievements]]));
  const values = () => [matchId, JSON.stringify(earned)];
  if (game.earnedInCareer) {
    const raised = await allRows<CareerRow>(db, careersJustRaised(game), ...values());
    for (const { pilotId, career } of raised) {
      earned[pilotId]?.push(...game.earnedInCareer(JSON.parse(career)));
    }
  }
  const answers = await transaction<{ pilotId: string; achievement: number }>(
    db,
    bindAll([AWARD, AWARDED], ...values()),
  );
  const awarded = answers.at(-1)?.results ?? [];
  return (pilotId: string) =>
    awarded.filter((row) => row.pilotId === pilotId).map((row) => row.achievement);
}

const summaryOfPilot = ({ figures }: HostedGame) => `
  SELECT id, name, skin, ${careerJson(figures)} AS stats,
    (SELECT json_group_array(achievement) FROM achievements WHERE pilot_id = ?1) AS achievements
  FROM pilots LEFT JOIN careers ON pilot_id = id WHERE id = ?1`;

const historyOfPilot = ({ figures }: HostedGame) => `
  SELECT score, ${boardFigures(figures)} duration, players, finished_at / 1000 AS finishedAt,
    match_id AS matchId,
    EXISTS (SELECT 1 FROM replays WHERE replays.match_id = runs.match_id) AS hasReplay,
    mode, ${selected(TOTALS[1], figures?.totals?.[1])} ranked, won,
    ${challengeOfBoard('runs.mode')} AS challenge
  FROM runs WHERE pilot_id = ? ORDER BY finished_at DESC, match_id LIMIT ${HISTORY_LENGTH}`;

/** The pilot's all-time entries, the latest first. */
const BESTS = `
  SELECT mode, abs(minus_score) AS score FROM bests INDEXED BY bests_of_pilot
  WHERE pilot_id = ? AND ${ORDINARY} AND period = 'all' AND team = 0 ORDER BY finished_at DESC, mode`;

/** Nothing for a game in which the career's one best score says enough. */
async function readBests(db: D1Database, game: HostedGame, id: string) {
  if (!game.options && !game.lowerIsBetter && !game.previous) return undefined;
  const rows = await allRows<{ mode: string; score: number }>(db, BESTS, id);
  return rows.map(({ mode, score }) => ({ ...readBoardName(game, mode), score }));
}

/** A career keeps the highest score of any run. The lowest counts only if it is on a board. */
function lowestOf(game: HostedGame, bests: PilotProfile['bests'] = []): number {
  const scores = bests.filter(({ mode }) => hasMode(game, mode)).map(({ score }) => score);
  return scores.length > 0 ? Math.min(...scores) : 0;
}

type CareerRow = { pilotId: string; career: string };
type SummaryRow = PilotCard & { stats: string; achievements: string };
type HistoryRow = Row<Omit<z.infer<ReturnType<typeof pastRunWith>>, 'won' | 'challenge'>> & {
  challenge: string | null;
  won: number | null;
};

export async function readProfile(
  db: D1Database,
  game: HostedGame,
  id: string,
): Promise<PilotProfile | null> {
  const [summary, history, bests] = await Promise.all([
    firstRow<SummaryRow>(db, summaryOfPilot(game), id),
    allRows<HistoryRow>(db, historyOfPilot(game), id),
    readBests(db, game, id),
  ]);
  if (!summary) return null;
  return {
    ...summary,
    stats: {
      ...JSON.parse(summary.stats),
      ...(game.lowerIsBetter && { bestScore: lowestOf(game, bests) }),
    },
    ...(bests && { bests: bests.slice(0, MAX_LISTED_BESTS) }),
    achievements: JSON.parse(summary.achievements),
    history: history.map(({ won, challenge, ...run }) => ({
      ...run,
      ...withChallenge(challenge),
      ...(won !== null && { won: won === 1 }),
      ...readBoardName(game, run.mode),
      ranked: run.ranked === 1,
      hasReplay: run.hasReplay === 1,
    })),
  };
}
