import { Hono } from 'hono';
import { shooter } from '../../../shooter/game.ts';
import { leaderboardQuery } from '../../api/leaderboard.ts';
import { readPublicBoard } from '../../store/scores/board-cache.ts';
import { readBoard } from '../../store/scores/boards.ts';
import { readQuery, requirePilot } from '../http/requests.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';

export const leaderboard = new Hono<App>();

leaderboard.get('/', async (c) => {
  const { pilot: named, ...query } = readQuery(c.req, leaderboardQuery(shooter));
  if (named === undefined && !c.req.header('Authorization')) {
    const { board, maxAge } = await readPublicBoard(c.env.DB, query, Date.now);
    const headers = { 'Cache-Control': `public, max-age=${maxAge}`, Vary: 'Authorization' };
    return c.json(board, 200, headers);
  }
  const pilot = named ? requirePilotId(named) : (await requirePilot(c.req, c.env.DB)).id;
  const board = await readBoard(c.env.DB, { ...query, pilot }, Date.now());
  return c.json(board, 200, { 'Cache-Control': 'no-store' });
});
