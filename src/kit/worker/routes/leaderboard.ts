import { answersWith } from '../../api/figures.ts';
import { EXACT_RANKS, leaderboardQuery } from '../../api/leaderboard.ts';
import { pairsIn } from '../../api/options.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { readPublicBoard } from '../../store/scores/board-cache.ts';
import { readBoard } from '../../store/scores/boards.ts';
import { requirePilot } from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import { requirePicks } from '../http/typed-options.ts';

export const leaderboardRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/leaderboard', {
    name: 'getLeaderboard',
    summary: 'Read a page of a board',
    description:
      'Runs under other `options` than the defaults have boards of their own, named as in `laps:5,walls:true`. ' +
      '`players` is the team size, and 0 is any. A week starts on Monday, UTC. `you` is the entry ' +
      `of \`pilot\`, or else of the token's pilot. Any rank below ${EXACT_RANKS} is given as ${EXACT_RANKS + 1}.`,
    token: 'optional',
    query: leaderboardQuery(game),
    answer: answersWith(game.figures).leaderboard,
    errors: ['pilot_not_found'],
    async handle(c, { query, reply }) {
      const { pilot: named, options, ...asked } = query();
      const page = { ...asked, options: requirePicks(game, asked.mode, pairsIn(options)) };
      if (named === undefined && !c.req.header('Authorization')) {
        const { board, maxAge } = await readPublicBoard(c.env.DB, game, page, Date.now);
        const headers = { 'Cache-Control': `public, max-age=${maxAge}`, Vary: 'Authorization' };
        return reply(board, headers);
      }
      const pilot = named ? requirePilotId(named) : (await requirePilot(c.req, c.env.DB)).id;
      const board = await readBoard(c.env.DB, game, { ...page, pilot }, Date.now());
      return reply(board, { 'Cache-Control': 'no-store' });
    },
  }),
];
