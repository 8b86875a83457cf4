// A board as a file that spreadsheets open.
import { csvFormatRow } from 'd3-dsv';
import { shownFigures } from '../../api/figures.ts';
import { type LeaderboardEntry, type LeaderboardQuery, pilotsIn } from '../../api/leaderboard.ts';
import type { HostedGame } from '../../game/hosted-game.ts';

/** Without it Excel reads the file in the system's old code page, and garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a formula could start: at a cell's start, and after a semicolon, at which Excel splits
 * cells in much of Europe. Some locales take the full-width signs too.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

const asText = (name: string) => name.replace(FORMULA_START, "'");

/** As in 2026-12-31 18:05:00, which spreadsheets read as a time in any locale. */
const asTime = (seconds: number) =>
  new Date(seconds * 1000).toISOString().replace('T', ' ').replace(/\..*/, '');

export function boardCsv(
  game: HostedGame,
  entries: readonly LeaderboardEntry[],
  replayLink: (matchId: string) => string,
): string {
  const plain = (name: string) => [name, (entry: LeaderboardEntry) => entry[name]] as const;
  const ofPilots = (field: 'name' | 'pilotId', separator: string) => (entry: LeaderboardEntry) =>
    pilotsIn(entry)
      .map((pilot) => asText(pilot[field]))
      .join(separator);
  const columns: (readonly [heading: string, read: (entry: LeaderboardEntry) => unknown])[] = [
    plain('rank'),
    ['name', ofPilots('name', ' & ')],
    ...['score', ...shownFigures(game.figures).board, 'duration', 'players'].map(plain),
    ...(entries.some(({ crew }) => crew) ? [plain('won')] : []),
    ['finishedAt', ({ finishedAt }) => asTime(finishedAt)],
    ['pilotId', ofPilots('pilotId', ' ')],
    plain('matchId'),
    ['replay', ({ hasReplay, matchId }) => (hasReplay ? replayLink(matchId) : '')],
  ];
  const rows = [
    columns.map(([heading]) => heading),
    ...entries.map((entry) => columns.map(([, read]) => String(read(entry)))),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${csvFormatRow(row)}\r\n`).join('');
}

export function csvHeaders({ challenge, mode, period, date }: LeaderboardQuery) {
  const board = challenge ?? [mode, period, date].join(' ');
  const name = `leaderboard ${board}`.trim().replace(/\W+/g, '-');
  return {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}.csv"`,
    'Cache-Control': 'no-store',
  };
}
