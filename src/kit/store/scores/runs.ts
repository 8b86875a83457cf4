import { prefixed } from '../../api/figures.ts';
import { dailyStart } from '../../api/text/challenge-ids.ts';
import type { HostedGame, StoredFigures } from '../../game/hosted-game.ts';
import { isCooperative } from '../../game/options.ts';
import { type MatchReport, type Standing, UNPLACED } from '../../room/state/results.ts';
import { DAY_MS, periodsAt } from '../database/periods.ts';
import { bindAll, type Statement, transaction } from '../database/query.ts';
import { boardOfReport, isLowestFirst } from './board-names.ts';
import { type BoardTable, CHALLENGE_PERIOD, rankSql, tableOf } from './boards.ts';
import { RAISE_CREW } from './crews.ts';
import {
  BREAKDOWN,
  EXTRA,
  PROGRESS,
  quoted,
  reported,
  reportedBreakdown,
  TOTALS,
} from './figure-columns.ts';
import { matchStatements } from './matches.ts';
import { NOTE_PERIODS } from './past-boards.ts';
import { addToCareers, awardAchievements, isRemoved, supersedes } from './profiles.ts';
import { extendStreaks } from './streaks.ts';

// Every statement takes the whole report as JSON in ?1, so that their number does not grow with
// the number of pilots who passed through a match.
const MATCH = `(?1 ->> 'matchId')`;
const REPORTED = `pilot_id IN (SELECT value ->> 'pilotId' FROM json_each(?1, '$.runs'))
  AND match_id = ${MATCH}`;

const CREW = `(?1 ->> 'crew')`;
const CREW_REMOVED = `EXISTS (
  SELECT 1 FROM json_each(${CREW}) AS member WHERE ${isRemoved('member.value', MATCH)})`;

const CHALLENGE_GONE = `(?1 ->> 'challenge' IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM challenges WHERE board = ?1 ->> 'mode'))`;

/** A run whose pilot does not exist is dropped: refusing it would make the room retry for ever. */
const keepLatestRuns = (figures: StoredFigures) => `
  INSERT OR REPLACE INTO runs (
    pilot_id, match_id, tick, mode, ruleset, speed_percent, finished_at, week, month,
    score, ${PROGRESS}, ${TOTALS}, ${EXTRA}, duration, players, ranked, ${BREAKDOWN}, crew, won)
  SELECT pilots.id, ${MATCH}, ?1 ->> 'tick', ?1 ->> 'mode', ?1 ->> 'ruleset',
    ?1 ->> 'speedPercent', ?1 ->> 'finishedAt', ?1 ->> 'week', ?1 ->> 'month',
    value ->> 'score', ${reported(figures.progress)},
    ${TOTALS.map((_, at) => reported(figures.totals?.[at]))},
    ${reported(figures.extra)}, value ->> 'duration', value ->> 'players',
    value ->> 'ranked' AND NOT ${isRemoved('pilots.id', MATCH)} AND NOT ${CREW_REMOVED}
      AND NOT ${CHALLENGE_GONE},
    ${reportedBreakdown(figures)}, ${CREW}, iif(?1 ->> 'cooperative', ${reported('won')}, NULL)
  FROM json_each(?1, '$.runs') CROSS JOIN pilots ON pilots.id = value ->> 'pilotId'
  WHERE NOT EXISTS (
    SELECT 1 FROM runs
    WHERE pilot_id = pilots.id AND match_id = ${MATCH} AND NOT ${supersedes('runs')})`;

// A pilot who came back may have ended in another week, in a larger team, or unranked. The boards
// that the earlier report led go back to that pilot's best remaining run, or lose the pilot.
// Naming the boards keeps the search off the pilot's past weeks and other challenges. Left to
// choose, SQLite would then walk those boards whole, so both statements name the index.
const OUTDATED = `${REPORTED} AND tick < ?1 ->> 'tick'
  AND mode = ?1 ->> 'mode' AND period IN (SELECT value FROM json_each(?1, '$.periods'))`;
const BEST = [
  'minus_score',
  'finished_at',
  'match_id',
  'tick',
  PROGRESS,
  TOTALS[0],
  'duration',
  'players',
];
const bestIn = (table: string) => BEST.map((column) => `${table}.${column}`);
const REPLACE_OUTDATED_BESTS = `
  UPDATE bests INDEXED BY bests_of_pilot SET (${BEST}) = (
    SELECT ${BEST} FROM (
      SELECT ${BEST}, 0 AS outdated FROM placings
      WHERE pilot_id = bests.pilot_id AND mode = bests.mode AND period = bests.period
        AND team = bests.team
      UNION ALL SELECT ${bestIn('bests')}, 1)
    ORDER BY outdated, minus_score, finished_at, match_id LIMIT 1)
  WHERE ${OUTDATED}`;
const DROP_OUTDATED_BESTS = `DELETE FROM bests INDEXED BY bests_of_pilot WHERE ${OUTDATED}`;

const RAISE_BESTS = `
  INSERT INTO bests SELECT * FROM placings WHERE ${REPORTED}
  ON CONFLICT (pilot_id, mode, period, team) DO UPDATE SET (${BEST}) = (${bestIn('excluded')})
  WHERE (excluded.minus_score, excluded.finished_at, excluded.match_id)
    < (minus_score, finished_at, match_id)`;

const rankIn = (table: BoardTable, period: string) =>
  `iif(ranked, ${rankSql(table, 'runs.mode', period, '0', `runs.${table.owner}`)}, 0)`;

/** Like is compared with like, so that a practice run at half speed spoils no record. */
const beatsOwnBest = (column: string) => `json(iif(${column} > (
  SELECT coalesce(max(other.${column}), 0) FROM runs AS other
  WHERE other.pilot_id = runs.pilot_id AND other.match_id != runs.match_id
    AND other.mode = runs.mode AND other.ranked = runs.ranked
    AND NOT ${isRemoved('other.pilot_id', 'other.match_id')}), 'true', 'false'))`;

/** Only a ranked run is known to have been played out, so no other sets a record for the lowest. */
const UNDERCUTS_OWN_BEST = `json(iif(ranked AND NOT EXISTS (
  SELECT 1 FROM runs AS other
  WHERE other.pilot_id = runs.pilot_id AND other.match_id != runs.match_id
    AND other.mode = runs.mode AND other.ranked = 1 AND other.score <= runs.score), 'true', 'false'))`;

const settleStandings = ({ progress }: StoredFigures, board: string, table: BoardTable) => `
  UPDATE runs SET standing = json_object(
    'allTimeRank', ${rankIn(table, `'all'`)},
    'weekRank', ${rankIn(table, 'runs.week')},
    'monthRank', ${rankIn(table, 'runs.month')},
    'newBestScore', ${isLowestFirst(board) ? UNDERCUTS_OWN_BEST : beatsOwnBest('score')}
    ${progress ? `, ${quoted(prefixed('newBest', progress))}, ${beatsOwnBest(PROGRESS)}` : ''})
  WHERE ${REPORTED} AND standing IS NULL`;

const CHALLENGE = quoted(CHALLENGE_PERIOD);
const settleChallengeStandings = ({ progress }: StoredFigures, table: BoardTable) => `
  UPDATE runs SET standing = json_object(
    'allTimeRank', 0, 'weekRank', 0, 'monthRank', 0, 'newBestScore', json('false'),
    ${progress ? `${quoted(prefixed('newBest', progress))}, json('false'),` : ''}
    'challengeRank', ${rankIn(table, CHALLENGE)},
    'newChallengeBest', json(iif(EXISTS (
      SELECT 1 FROM ${table.name} AS own
      WHERE own.${table.owner} = runs.${table.owner} AND own.mode = runs.mode
        AND own.period = ${CHALLENGE} AND own.team = 0 AND own.match_id = runs.match_id), 'true', 'false')))
  WHERE ${REPORTED} AND standing IS NULL`;

/** The periods in which a match can have been reported, if it lasted less than a week. */
const periodsOf = ({ challenge, finishedAt }: MatchReport): string[] =>
  challenge
    ? [CHALLENGE_PERIOD]
    : [finishedAt, finishedAt - 7 * DAY_MS].flatMap((time) => Object.values(periodsAt(time)));

/** What stored runs change besides their boards. `json` is the report. */
function noteRuns({ matchId, challenge, runs }: MatchReport, json: string): Statement[] {
  if (runs.length === 0) return [];
  if (!challenge) return runs.some(({ ranked }) => ranked) ? [[NOTE_PERIODS, json]] : [];
  const day = dailyStart(challenge.id);
  return [
    ['UPDATE challenges SET started = 1 WHERE board = ? AND NOT started', challenge.key],
    ...(day === null ? [] : extendStreaks(matchId, day)),
  ];
}

const READ_STANDINGS = `SELECT pilot_id AS pilotId, standing FROM runs WHERE ${REPORTED}`;

/** Records a report in one transaction. A repeated or overtaken report changes nothing. */
export async function saveReport(
  db: D1Database,
  game: HostedGame,
  report: MatchReport,
  replayBudget: number,
): Promise<Standing[]> {
  const { figures = {} } = game;
  const board = boardOfReport(game, report);
  const table = tableOf(game, report.mode);
  const settle = report.challenge
    ? settleChallengeStandings(figures, table)
    : settleStandings(figures, board, table);
  const json = JSON.stringify({
    ...report,
    mode: board,
    cooperative: isCooperative(game, report.mode),
    replay: null,
    ...periodsAt(report.finishedAt),
    periods: periodsOf(report),
  });
  const answers = await transaction<{ pilotId: string; standing: string }>(db, [
    ...bindAll([addToCareers(figures), keepLatestRuns(figures)], json),
    // Raising first spares most who came back the search through their other runs.
    ...bindAll([RAISE_BESTS, REPLACE_OUTDATED_BESTS, DROP_OUTDATED_BESTS], json),
    ...bindAll(report.crew ? RAISE_CREW : [], json),
    ...noteRuns(report, json),
    // After the boards, which decide whether this match's own replay is protected.
    ...matchStatements(game, report, replayBudget),
    ...bindAll([settle, READ_STANDINGS], json),
  ]);
  const earnedBy = await awardAchievements(db, game, report);
  return report.runs.map(({ pilotId }) => {
    const row = answers.at(-1)?.results.find((stored) => stored.pilotId === pilotId);
    const standing: typeof UNPLACED = row ? JSON.parse(row.standing) : UNPLACED;
    return { pilotId, ...standing, achievements: earnedBy(pilotId) };
  });
}
