import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { settingsOf } from '../platform/settings.ts';
import { requireWithinLimit } from './address-limits.ts';
import { Refusal } from './refusal.ts';
import { unauthorized } from './requests.ts';

/** Lets through only those who have the operator's secret. Without one, there is no admin API. */
export const adminGate: MiddlewareHandler<App> = async (c, next) => {
  const secret = settingsOf(c.env).ADMIN_SECRET;
  if (!secret) throw new Refusal('not_found', 'The admin API is off until ADMIN_SECRET is set.');
  // Right and wrong count alike. Otherwise a right guess would still stand out, past the limit.
  await requireWithinLimit(c, 'ADMIN_CALLS_PER_MINUTE');
  const given = /^bearer\s+(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  if (!given) throw unauthorized('Send "Authorization: Bearer SECRET", with ADMIN_SECRET.');
  if (!(await timingSafeEqual(secret, given))) {
    log('admin_refused', {});
    throw unauthorized("That is not this server's ADMIN_SECRET.");
  }
  c.header('Cache-Control', 'no-store');
  return next();
};
