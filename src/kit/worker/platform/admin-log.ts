import type { LogDetails } from '../../api/moderation.ts';
import { addLogEntry } from '../../store/oversight/admin-log.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { within } from './timeouts.ts';

const PATIENCE_MS = 5000;

/**
 * Keeps a change that the operator has made. `fields` go in the log line and in D1. `text` is for
 * names and anything else that people wrote, and goes only in D1. The change stands if D1 fails.
 */
export async function logAdminAction(
  env: Env,
  event: `admin_${string}`,
  fields: LogDetails,
  text: LogDetails = {},
): Promise<void> {
  log(event, fields);
  await within(PATIENCE_MS, addLogEntry(env.DB, event, { ...fields, ...text })).catch((error) =>
    log('admin_log_failed', { action: event, error: String(error) }),
  );
}
