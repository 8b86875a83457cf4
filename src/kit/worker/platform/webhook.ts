import type { Records } from '../../room/state/ports.ts';
import type { EndedMatch, Env } from './env.ts';
import { log } from './log.ts';
import { settingsOf } from './settings.ts';
import { webhookSenderOf } from './stubs.ts';
import { retried } from './timeouts.ts';

/** Has the webhook told of whatever is new: see `WebhookSender`. It never fails. */
export async function tellWebhook(env: Env, match?: EndedMatch): Promise<void> {
  if (!settingsOf(env).WEBHOOK_URL) return;
  await retried(() => webhookSenderOf(env).postNews(match)).catch((error) =>
    log('webhook_news_failed', { match: match?.matchId, error: String(error) }),
  );
}

/** The room's database port, which passes on each match's end once its scores are safe. */
export const withWebhook = (env: Env, records: Records): Records => ({
  ...records,
  async saveReport(report) {
    const standings = await records.saveReport(report);
    const { matchId, mode, options, challenge, finishedAt, final, replay } = report;
    if (final || replay) void tellWebhook(env, { matchId, mode, options, challenge, finishedAt });
    return standings;
  },
});
