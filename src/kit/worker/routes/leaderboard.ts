import { answersWith } from '../../api/figures.ts';
import {
  EXACT_RANKS,
  keptPeriods,
  type Leaderboard,
  type LeaderboardQuery,
  leaderboardQuery,
  PAST_RANKS,
  type Period,
} from '../../api/leaderboard.ts';
import { pairsIn } from '../../api/options.ts';
import { startOfDate } from '../../api/text/challenge-ids.ts';
import { queryValues } from '../../api/text/pasted.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { fullId } from '../../store/challenges/challenges.ts';
import { cachedPage, readPublicBoard } from '../../store/scores/board-cache.ts';
import { readBoard } from '../../store/scores/boards.ts';
import { readKeptPeriods } from '../../store/scores/past-boards.ts';
import { boardCsv, csvHeaders } from '../http/board-csv.ts';
import { publicUrl } from '../http/public-url.ts';
import { Refusal } from '../http/refusal.ts';
import { optionalPilot } from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requireChallenge, requireChallengeId } from '../http/typed-challenges.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import { requirePicks } from '../http/typed-options.ts';

/** The start of the day that was typed. A month stands for its first day. */
function requireDate(typed: string, period: Period): number {
  if (period === 'all') {
    throw new Refusal('invalid_request', 'The date needs period=week or period=month.');
  }
  const [, year, month = '', day = '1'] = /^(\d{4})\D(\d\d?)(?:\D(\d\d?))?$/.exec(typed) ?? [];
  const start = startOfDate([year, month.padStart(2, '0'), day.padStart(2, '0')].join('-'));
  if (start !== null) return start;
  throw new Refusal(
    'invalid_request',
    'The date must be a day such as 2027-01-09, or a month such as 2027-01.',
  );
}

/** A page that names no pilot comes from the cache, and says how long it may yet be kept. */
async function readAsked(
  db: D1Database,
  game: HostedGame,
  { challenge: id, date, ...asked }: LeaderboardQuery,
): Promise<{ board: Leaderboard; maxAge?: number }> {
  const now = Date.now();
  const isPublic = asked.pilot === undefined;
  if (id === undefined) {
    const page = { ...asked, date: date === undefined ? date : requireDate(date, asked.period) };
    if (isPublic) return readPublicBoard(db, game, page, Date.now);
    return { board: await readBoard(db, game, page, now) };
  }
  const read = async () =>
    readBoard(db, game, { ...asked, challenge: await requireChallenge(db, game, id, now) }, now);
  if (isPublic)
    return cachedPage([`#${id}`, asked.players, asked.offset, asked.limit], Date.now, read);
  return { board: await read() };
}

export const leaderboardRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/leaderboard', {
    name: 'getLeaderboard',
    summary: 'Read a page of a board',
    description:
      'Runs under other `options` than the defaults have boards of their own, named as in `laps:5,walls:true`. ' +
      '`players` is the team size, and 0 is any. A week starts on Monday, UTC. `you` is the entry ' +
      `of \`pilot\`, or else of the token's pilot. Any rank below ${EXACT_RANKS} is given as ${EXACT_RANKS + 1}. ` +
      `\`date\` is any day of a past week or month, which has its top ${PAST_RANKS}. ` +
      'A `challenge` has one board, whatever the period, mode and options. ' +
      '`format=csv` gives a file for a spreadsheet, which without `limit` has every place.',
    token: 'optional',
    query: leaderboardQuery(game),
    answer: answersWith(game.figures).leaderboard,
    errors: ['pilot_not_found', 'challenge_not_found'],
    async handle(c, { query, reply }) {
      const { DB } = c.env;
      const { pilot: named, options: typed, format, ...asked } = query();
      asked.challenge &&= fullId(requireChallengeId(asked.challenge), Date.now());
      const options = asked.challenge ? undefined : requirePicks(game, asked.mode, pairsIn(typed));
      const pilot = named ? requirePilotId(named) : (await optionalPilot(c.req, DB))?.id;
      if (format === 'csv') {
        const limit = queryValues(new URL(c.req.url).searchParams).has('limit')
          ? asked.limit
          : EXACT_RANKS;
        const { board } = await readAsked(DB, game, { ...asked, options, limit });
        const replayLink = (matchId: string) => publicUrl(c, `/replays/${matchId}`).href;
        return c.body(boardCsv(game, board.entries, replayLink), 200, csvHeaders(asked));
      }
      const { board, maxAge } = await readAsked(DB, game, { ...asked, options, pilot });
      if (maxAge === undefined) return reply(board, { 'Cache-Control': 'no-store' });
      return reply(board, { 'Cache-Control': `public, max-age=${maxAge}`, Vary: 'Authorization' });
    },
  }),

  route('GET', '/api/leaderboard/periods', {
    name: 'listPeriods',
    summary: 'List the weeks and months that have boards',
    description: 'The latest come first. Each is a `date` for `GET /api/leaderboard`.',
    answer: keptPeriods,
    handle: async (c, { reply }) => reply(await readKeptPeriods(c.env.DB)),
  }),
];
