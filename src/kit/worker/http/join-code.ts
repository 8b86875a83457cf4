import type { Context } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { WINDOW_SECONDS } from '../../api/limits.ts';
import { JOIN_CODE_NEEDED, TOO_MANY_GUESSES } from '../../api/site.ts';
import { foldJoinCode } from '../../api/text/join-code.ts';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { settingsOf } from '../platform/settings.ts';
import { guessCounter } from '../platform/stubs.ts';
import { addressHash } from './address-limits.ts';
import { Refusal } from './refusal.ts';

/** Digits that came as a JSON number have lost their leading zeros, and any past the 17th. */
const asNumberKeeps = (code: string) =>
  /^\d+$/.test(code) ? foldJoinCode(String(Number(code))) : code;

/** Returns only if the server has no join code, or `typed` is it. */
export async function requireJoinCode(c: Context<App>, typed: string | number = ''): Promise<void> {
  const code = settingsOf(c.env).JOIN_CODE;
  if (code === undefined) return;
  const guess = foldJoinCode(String(typed));
  if (guess === '') throw new Refusal('join_code_needed', JOIN_CODE_NEEDED);
  const expected = typeof typed === 'number' ? asNumberKeeps(code) : code;
  const isRight = await timingSafeEqual(expected, guess);
  if (!(await guessCounter(c.env).admitGuess(await addressHash(c), isRight))) {
    throw new Refusal('rate_limited', TOO_MANY_GUESSES, { 'Retry-After': String(WINDOW_SECONDS) });
  }
  if (isRight) return;
  log('join_code_refused', {});
  throw new Refusal(
    'join_code_wrong',
    "That is not this server's join code. Check it for a slip, or ask whether it has changed.",
  );
}
