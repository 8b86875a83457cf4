import type { Context, MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { bearerToken } from '../../api/text/pasted.ts';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { settingsOf } from '../platform/settings.ts';
import { requireWithinLimit, withinLimit } from './address-limits.ts';
import { Refusal } from './refusal.ts';
import { unauthorized } from './requests.ts';

/** So the limit can be high enough for the admin page, and still allow few guesses. */
const CALLS_FOR_A_WRONG_SECRET = 4;

const secretIn = (header = '') => /^bearer\s+(.+)$/i.exec(header)?.[1];

/** Right and wrong share one limit. Otherwise a right guess would still stand out, past it. */
async function trySecret(c: Context<App>, secret: string, given: string): Promise<boolean> {
  await requireWithinLimit(c, 'ADMIN_CALLS_PER_MINUTE');
  if (await timingSafeEqual(secret, given)) return true;
  log('admin_refused', {});
  for (let calls = 1; calls < CALLS_FOR_A_WRONG_SECRET; calls++)
    await withinLimit(c, 'ADMIN_CALLS_PER_MINUTE');
  return false;
}

/** For a route that pilots call too. It is no faster way to guess the secret. */
export async function isOperator(c: Context<App>): Promise<boolean> {
  const secret = settingsOf(c.env).ADMIN_SECRET;
  const header = c.req.header('Authorization') ?? '';
  const given = secretIn(header);
  if (!secret || !given) return false;
  // What has a token's 256 bits is no guess, and counting it would let pilots use up the operator's calls.
  return bearerToken(header) ? timingSafeEqual(secret, given) : trySecret(c, secret, given);
}

/** Lets through only those who have the operator's secret. Without one, there is no admin API. */
export const adminGate: MiddlewareHandler<App> = async (c, next) => {
  const secret = settingsOf(c.env).ADMIN_SECRET;
  if (!secret) throw new Refusal('not_found', 'The admin API is off until ADMIN_SECRET is set.');
  const given = secretIn(c.req.header('Authorization'));
  if (!given) throw unauthorized('Send "Authorization: Bearer SECRET", with ADMIN_SECRET.');
  if (!(await trySecret(c, secret, given)))
    throw unauthorized("That is not this server's ADMIN_SECRET.");
  c.header('Cache-Control', 'no-store');
  return next();
};
