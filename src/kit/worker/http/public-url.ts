import type { Context } from 'hono';
import type { App } from '../platform/env.ts';
import { settingsOf } from '../platform/settings.ts';

/** How proxies say that the visitor used TLS. In a list, the first hop is the visitor's. */
const TLS_HEADERS = {
  'X-Forwarded-Proto': /^\s*https\s*(?:,|$)/i,
  Forwarded: /^(?:[^,]*;)?\s*proto="?https\b/i,
  'CF-Visitor': /"scheme"\s*:\s*"https"/,
};

/**
 * A path's whole address, as a visitor would type it. Anyone can send these headers, so they can
 * only turn http into https. A different host is for the operator to name.
 */
export function publicUrl(c: Context<App>, path: string): URL {
  const { PUBLIC_URL } = settingsOf(c.env);
  if (PUBLIC_URL) return new URL(path, PUBLIC_URL);
  const url = new URL(path, c.req.url);
  const secure = Object.entries(TLS_HEADERS).some(([name, saysTls]) =>
    saysTls.test(c.req.header(name) ?? ''),
  );
  if (secure) url.protocol = 'https:';
  return url;
}
