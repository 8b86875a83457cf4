import { answersWith } from '../../api/figures.ts';
import { CACHE_SECONDS } from '../../api/leaderboard.ts';
import { PROTECTED_RANKS, REPLAY_DAYS, REPLAY_MEDIA_TYPE } from '../../api/replays.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { readMatch, readReplay } from '../../store/scores/matches.ts';
import { Refusal } from '../http/refusal.ts';
import { type Route, route } from '../http/route.ts';
import { requireMatchId } from '../http/typed-codes.ts';

export const replayRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/matches/:matchId', {
    name: 'getMatch',
    summary: "Read a match's results",
    description: '`finishedAt` is null while the match runs.',
    answer: answersWith(game.figures).matchInfo,
    errors: ['match_not_found'],
    async handle(c, { reply }) {
      const id = requireMatchId(c.req.param('matchId'), 'match_not_found');
      const match = await readMatch(c.env.DB, game, id);
      if (!match) throw new Refusal('match_not_found', `No match has the id ${id}.`);
      return reply(match);
    },
  }),

  route('GET', '/api/replays/:matchId', {
    name: 'getReplay',
    summary: "Download a match's replay file",
    description:
      `Space permitting, it is kept for ${REPLAY_DAYS} days, and for as long as one of its runs ` +
      `is in an all-time top ${PROTECTED_RANKS}. \`edgewing verify\` reruns it.`,
    answer: REPLAY_MEDIA_TYPE,
    errors: ['replay_not_found', 'replay_expired', 'match_running'],
    async handle(c) {
      const id = requireMatchId(c.req.param('matchId'), 'replay_not_found');
      // The match is read first, so that one which ends between the two reads does not look expired.
      const match = await readMatch(c.env.DB, game, id);
      if (!match) throw new Refusal('replay_not_found', `No match has the id ${id}.`);
      if (match.finishedAt === null) {
        throw new Refusal(
          'match_running',
          'This match is still running. Its replay comes when it ends.',
        );
      }
      const file = await readReplay(c.env.DB, id);
      if (!file) {
        throw new Refusal(
          'replay_expired',
          `This replay is no longer kept. Replays last up to ${REPLAY_DAYS} days, or longer in an all-time top ${PROTECTED_RANKS}. An interrupted match may have none.`,
        );
      }
      return c.body(file, 200, {
        'Content-Type': REPLAY_MEDIA_TYPE,
        'Content-Disposition': `attachment; filename="${id}.replay"`,
        'Cache-Control': `public, max-age=${CACHE_SECONDS}`,
      });
    },
  }),
];
