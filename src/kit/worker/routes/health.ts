import { Hono } from 'hono';
import { errorBody } from '../../api/errors.ts';
import { type Health, RELEASE } from '../../api/health.ts';
import { firstRow } from '../../store/database/query.ts';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';
import { within } from '../platform/within.ts';

const PATIENCE_MS = 3000;
/** No room can have this code, so its object stores nothing and no match is disturbed. */
const NO_ROOM = 'health';

async function answers(part: string, ask: () => Promise<unknown>): Promise<boolean> {
  try {
    await within(PATIENCE_MS, ask());
    return true;
  } catch (error) {
    log('health_check_failed', { part, error: String(error) });
    return false;
  }
}

export const health = new Hono<App>();

health.get('/', async (c) => {
  const [database, rooms, directory] = await Promise.all([
    answers('database', () => firstRow(c.env.DB, 'SELECT 1')),
    answers('rooms', () => roomAt(c.env, NO_ROOM).info()),
    answers('directory', () => directoryOf(c.env).ping()),
  ]);
  const checks = { database, rooms, directory };
  const silent = Object.entries(checks).flatMap(([part, answered]) => (answered ? [] : part));
  const report: Health = { ok: silent.length === 0, version: RELEASE, checks };
  c.header('Cache-Control', 'no-store');
  if (report.ok) return c.json(report);
  const failure = errorBody('unavailable', `No answer from: ${silent.join(', ')}.`);
  return c.json({ ...report, ...failure }, 503);
});
