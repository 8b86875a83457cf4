import { KEPT_CHALLENGE_REPLAYS } from '../../api/challenges.ts';
import { answersWith } from '../../api/figures.ts';
import { CACHE_SECONDS } from '../../api/leaderboard.ts';
import { PROTECTED_RANKS, REPLAY_DAYS, REPLAY_MEDIA_TYPE } from '../../api/replays.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { type Route, route } from '../http/route.ts';
import { requireMatch, requireReplay } from '../http/typed-replays.ts';

export const replayRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/matches/:matchId', {
    name: 'getMatch',
    summary: "Read a match's results",
    description: '`finishedAt` is null while the match runs.',
    answer: answersWith(game.figures).matchInfo,
    errors: ['match_not_found'],
    async handle(c, { reply }) {
      return reply(await requireMatch(c.env.DB, game, c.req.param('matchId'), 'match_not_found'));
    },
  }),

  route('GET', '/api/replays/:matchId', {
    name: 'getReplay',
    summary: "Download a match's replay file",
    description:
      `Space permitting, it is kept for ${REPLAY_DAYS} days, and for as long as one of its runs ` +
      `is in an all-time top ${PROTECTED_RANKS} or a challenge's top ${KEPT_CHALLENGE_REPLAYS}. \`edgewing verify\` reruns it.`,
    answer: REPLAY_MEDIA_TYPE,
    errors: ['replay_not_found', 'replay_expired', 'match_running'],
    async handle(c) {
      const match = await requireMatch(c.env.DB, game, c.req.param('matchId'), 'replay_not_found');
      return c.body(await requireReplay(c.env.DB, match), 200, {
        'Content-Type': REPLAY_MEDIA_TYPE,
        'Content-Disposition': `attachment; filename="${match.matchId}.replay"`,
        'Cache-Control': `public, max-age=${CACHE_SECONDS}`,
      });
    },
  }),
];
