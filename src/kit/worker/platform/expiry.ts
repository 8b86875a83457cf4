// What ends by itself in moderation: timed bans, and reports.
import { endedBans } from '../../store/moderation.ts';
import { dropExpiredReports } from '../../store/oversight/reports.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { pilotAt } from './stubs.ts';
import { retried } from './timeouts.ts';

/** Has the pilot's object give their places back at that time. If this fails, the sweep does it later. */
export const scheduleUnban = (env: Env, id: string, at: number): Promise<void> =>
  retried(() => pilotAt(env, id).liftBanAt(id, at)).catch((error) =>
    log('pilot_call_failed', { error: String(error) }),
  );

/** A restored database has bans that no object knows of. The objects lift them, with queries of their own. */
export async function sweepModeration(env: Env, now: number): Promise<void> {
  await dropExpiredReports(env.DB, now);
  const ended = await endedBans(env.DB, now);
  await Promise.all(ended.map(({ id, until }) => scheduleUnban(env, id, until)));
}
