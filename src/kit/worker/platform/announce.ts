import type { Records } from '../../room/state/ports.ts';
import type { EndedMatch, Env } from './env.ts';
import { log } from './log.ts';
import { settingsOf } from './settings.ts';
import { announcerOf } from './stubs.ts';
import { retried } from './timeouts.ts';

/** Has the webhook told of whatever is new: see `Announcer`. It never fails. */
export async function announce(env: Env, match?: EndedMatch): Promise<void> {
  if (!settingsOf(env).WEBHOOK_URL) return;
  await retried(() => announcerOf(env).announce(match)).catch((error) =>
    log('announcement_failed', { match: match?.matchId, error: String(error) }),
  );
}

/** The room's database port, which passes on each match's end once its scores are safe. */
export const announcing = (env: Env, records: Records): Records => ({
  ...records,
  async saveReport(report) {
    const standings = await records.saveReport(report);
    const { matchId, mode, options, challenge, finishedAt, final, replay } = report;
    if (final || replay) void announce(env, { matchId, mode, options, challenge, finishedAt });
    return standings;
  },
});
