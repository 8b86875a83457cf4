import type { MatchInfo, MatchRun } from '../../api/replays.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import type { MatchReport } from '../../room/state/results.ts';
import { fromHex, toHex } from '../database/hex.ts';
import { allRows, bindAll, firstRow, type Row, type Statement } from '../database/query.ts';
import {
  boardOfReport,
  challengeOfBoard,
  isLowestFirst,
  readBoardName,
  withChallenge,
} from './board-names.ts';
import { boardFigures } from './figure-columns.ts';
import { keepTopReplays, releaseOtherReplays } from './kept-replays.ts';
import { budgetStatements, REPLAY_OVERHEAD_BYTES } from './retention.ts';

const NOTE_MATCH = `
  INSERT INTO matches (id, mode, speed_percent, ended, reported_at, usage, practice)
  VALUES (?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET (ended, reported_at, usage) = (1, excluded.reported_at, excluded.usage)
  WHERE excluded.ended AND NOT ended`;

/** A file travels in two pieces of hex, since the largest is 1.9 MB and D1 takes no text of over 2. */
const PIECE_BYTES = 950_000;

/** Only the report that ends the match counts, so a repeat does not bring back a dropped file. */
const ADD_REPLAY = `
  INSERT OR IGNORE INTO replays (match_id, finished_at, bytes, file)
  SELECT ?1, ?2, ?3 + ${REPLAY_OVERHEAD_BYTES}, CAST(unhex(?4) || unhex(?5) AS BLOB)
  WHERE NOT EXISTS (SELECT 1 FROM matches WHERE id = ?1 AND ended)`;

function keptReplayStatements({ challenge, runs, replay }: MatchReport): Statement[] {
  if (!challenge || (runs.length === 0 && !replay)) return [];
  const release = runs.some(({ ranked }) => ranked) ? [releaseOtherReplays('?1')] : [];
  return bindAll([keepTopReplays('?1'), ...release], challenge.key);
}

/** A report's share of the match and its replay, to run in the transaction that has its runs. */
export function matchStatements(
  game: HostedGame,
  report: MatchReport,
  budget: number,
): Statement[] {
  const { matchId, speedPercent, finishedAt, replay } = report;
  const mode = boardOfReport(game, report);
  const ended = replay || report.final ? 1 : 0;
  const usage = report.usage ? JSON.stringify(report.usage) : null;
  const practice = report.practice ? 1 : 0;
  const note: Statement = [
    NOTE_MATCH,
    matchId,
    mode,
    speedPercent,
    ended,
    finishedAt,
    usage,
    practice,
  ];
  const kept = keptReplayStatements(report);
  if (!replay) return [note, ...kept];
  const pieces = [replay.subarray(0, PIECE_BYTES), replay.subarray(PIECE_BYTES)].map(toHex);
  const add: Statement = [ADD_REPLAY, matchId, finishedAt, replay.length, ...pieces];
  return [add, note, ...kept, ...budgetStatements(game, budget)];
}

/** Once a match's own row has been cleared out, its last run tells the same. */
const MATCH = `
  SELECT mode, speed_percent AS speedPercent, iif(ended, reported_at / 1000, NULL) AS finishedAt,
    EXISTS (SELECT 1 FROM replays WHERE match_id = ?1) AS hasReplay,
    ${challengeOfBoard('found.mode')} AS challenge
  FROM (
    SELECT mode, speed_percent, ended, reported_at, 0 AS standby FROM matches WHERE id = ?1
    UNION ALL SELECT mode, speed_percent, 1, finished_at, 1 FROM runs WHERE match_id = ?1) AS found
  ORDER BY standby, reported_at DESC LIMIT 1`;

type MatchRow = Row<Pick<MatchInfo, 'mode' | 'speedPercent' | 'finishedAt' | 'hasReplay'>> & {
  challenge: string | null;
};

const runsOfMatch = (game: HostedGame) => `
  SELECT pilot_id AS pilotId, name, score, ${boardFigures(game.figures)} ranked, crew, won
  FROM runs CROSS JOIN pilots ON pilots.id = pilot_id
  WHERE match_id = ? ORDER BY score DESC, finished_at, pilot_id`;

type RunRow = Row<Pick<MatchRun, 'pilotId' | 'name' | 'score' | 'ranked'>> & {
  crew: string | null;
  won: number | null;
};

/** Nothing for a match that is still running, or is not cooperative. */
function crewOf(rows: RunRow[]) {
  const id = rows.find(({ crew }) => crew !== null)?.crew;
  if (!id) return undefined;
  const ids: string[] = JSON.parse(id);
  const members = rows.filter(({ pilotId }) => ids.includes(pilotId));
  return {
    crew: members.map(({ pilotId, name }) => ({ pilotId, name })),
    won: members.some(({ won }) => won),
  };
}

export async function readMatch(db: D1Database, game: HostedGame, matchId: string) {
  const [found, rows] = await Promise.all([
    firstRow<MatchRow>(db, MATCH, matchId),
    allRows<RunRow>(db, runsOfMatch(game), matchId),
  ]);
  if (!found) return null;
  const { challenge, ...match } = found;
  const runs = rows.map(({ crew, won, ...run }) => ({ ...run, ranked: run.ranked === 1 }));
  if (isLowestFirst(match.mode))
    runs.sort((a, b) => Number(b.ranked) - Number(a.ranked) || a.score - b.score);
  return {
    matchId,
    ...match,
    ...readBoardName(game, match.mode),
    ...withChallenge(challenge),
    hasReplay: match.hasReplay === 1,
    ...crewOf(rows),
    runs,
  };
}

const REPLAY_PIECES = `
  SELECT hex(substr(file, 1 + key * ${PIECE_BYTES}, ${PIECE_BYTES})) AS piece
  FROM json_each('[0, 1]') CROSS JOIN replays WHERE match_id = ?`;

export async function readReplay(db: D1Database, matchId: string) {
  const rows = await allRows<{ piece: string }>(db, REPLAY_PIECES, matchId);
  return rows.length > 0 ? fromHex(rows.map(({ piece }) => piece).join('')) : null;
}
