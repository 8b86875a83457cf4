import { Hono } from 'hono';
import { CACHE_SECONDS } from '../../api/leaderboard.ts';
import { PROTECTED_RANKS, REPLAY_DAYS, REPLAY_MEDIA_TYPE } from '../../api/replays.ts';
import { readMatch, readReplay } from '../../store/scores/matches.ts';
import { Refusal } from '../http/refusal.ts';
import { requireMatchId } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';

export const matches = new Hono<App>();

matches.get('/:matchId', async (c) => {
  const id = requireMatchId(c.req.param('matchId'), 'match_not_found');
  const match = await readMatch(c.env.DB, id);
  if (!match) throw new Refusal('match_not_found', `No match has the id ${id}.`);
  return c.json(match);
});

export const replays = new Hono<App>();

replays.get('/:matchId', async (c) => {
  const id = requireMatchId(c.req.param('matchId'), 'replay_not_found');
  // The match is read first, so that one which ends between the two reads does not look expired.
  const match = await readMatch(c.env.DB, id);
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
      `This replay is no longer kept. Replays last up to ${REPLAY_DAYS} days, or longer in an all-time top ${PROTECTED_RANKS}.`,
    );
  }
  return c.body(file, 200, {
    'Content-Type': REPLAY_MEDIA_TYPE,
    'Content-Disposition': `attachment; filename="${id}.replay"`,
    'Cache-Control': `public, max-age=${CACHE_SECONDS}`,
  });
});
