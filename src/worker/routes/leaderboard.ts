import { Hono } from 'hono';
import { leaderboardQuery } from '../../api/leaderboard.ts';
import { readBoard } from '../../store/boards.ts';
import type { App } from '../env.ts';
import { readQuery } from '../requests.ts';

export const leaderboard = new Hono<App>();

leaderboard.get('/', async (c) =>
  c.json(await readBoard(c.env.DB, readQuery(c.req, leaderboardQuery), Date.now())),
);
