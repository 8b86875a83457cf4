// The browser's spare copy of its token. Safari erases what a script stored after a week away, but
// keeps a cookie that the server set. Only the check-in is sent the cookie, and only it reads one.
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { NewPilot } from '../../api/pilots.ts';

const NAME = 'edgewing_pilot';
/** The longest that browsers allow. */
const LIFE_SECONDS = 400 * 24 * 3600;

type Credentials = Pick<NewPilot, 'id' | 'token'>;

/**
 * Another site must neither read the cookie nor put a pilot of its own in it. It cannot send JSON
 * with cookies, which takes a preflight that is never granted. Newer browsers also say who asks.
 */
function fromOwnPage({ req }: Context): boolean {
  const json = req.header('Content-Type')?.split(';')[0]?.trim() === 'application/json';
  return json && (req.header('Sec-Fetch-Site') ?? 'same-origin') === 'same-origin';
}

function scope({ req }: Context) {
  // Behind a proxy that ends TLS, only the page's origin says https.
  const secure = (req.header('Origin') ?? req.url).startsWith('https:');
  return { path: '/api/pilots/check-in', httpOnly: true, sameSite: 'Strict', secure } as const;
}

export function setPilotCookie(c: Context, { id, token }: Credentials): void {
  if (fromOwnPage(c)) setCookie(c, NAME, `${id}.${token}`, { ...scope(c), maxAge: LIFE_SECONDS });
}

export function clearPilotCookie(c: Context): void {
  if (fromOwnPage(c)) deleteCookie(c, NAME, scope(c));
}

export function readPilotCookie(c: Context): Credentials | null {
  const [, id, token] = /^(\w{8})\.([0-9a-f]{64})$/.exec(getCookie(c, NAME) ?? '') ?? [];
  return id && token && fromOwnPage(c) ? { id, token } : null;
}
