import { errorBody } from '../../api/errors.ts';
import { health, RELEASE } from '../../api/health.ts';
import { firstRow } from '../../store/database/query.ts';
import { type Route, route } from '../http/route.ts';
import { log } from '../platform/log.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';
import { within } from '../platform/timeouts.ts';

const TIMEOUT_MS = 3000;
/** No room can have this code, so its object stores nothing and no match is disturbed. */
const NO_ROOM = 'health';

async function answers(part: string, ask: () => Promise<unknown>): Promise<boolean> {
  try {
    await within(TIMEOUT_MS, ask());
    return true;
  } catch (error) {
    log('health_check_failed', { part, error: String(error) });
    return false;
  }
}

export const healthRoutes = (): Route[] => [
  route('GET', '/api/health', {
    name: 'getHealth',
    summary: 'See whether the database and the objects answer',
    description: 'A 503 has the same fields beside its error.',
    open: true,
    answer: health,
    async handle(c, { reply }) {
      const [database, rooms, directory] = await Promise.all([
        answers('database', () => firstRow(c.env.DB, 'SELECT 1')),
        answers('rooms', () => roomAt(c.env, NO_ROOM).info()),
        answers('directory', () => directoryOf(c.env).ping()),
      ]);
      const checks = { database, rooms, directory };
      const silent = Object.entries(checks).flatMap(([part, answered]) => (answered ? [] : part));
      const report = { ok: silent.length === 0, version: RELEASE, checks };
      c.header('Cache-Control', 'no-store');
      if (report.ok) return reply(report);
      const failure = errorBody('unavailable', `No answer from: ${silent.join(', ')}.`);
      return c.json({ ...report, ...failure }, 503);
    },
  }),
];
