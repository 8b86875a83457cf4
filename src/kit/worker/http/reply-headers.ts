import type { MiddlewareHandler } from 'hono';
import { isAdminPath } from '../../api/site.ts';

const INERT = {
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/** `_headers` covers only the assets. A page that passes through here keeps what it got there. */
export const replyHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.webSocket) return;
  if (isAdminPath(c.req.path)) c.header('X-Robots-Tag', 'noindex, nofollow');
  for (const [name, value] of Object.entries(INERT)) {
    if (!c.res.headers.has(name)) c.header(name, value);
  }
};
