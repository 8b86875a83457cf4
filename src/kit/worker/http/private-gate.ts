// On a server with a join code, a route that asks for no token of its own is closed to strangers.
import type { Context, Handler, MiddlewareHandler } from 'hono';
import { PRIVATE_CHALLENGE } from '../../api/site.ts';
import { bearerToken } from '../../api/text/pasted.ts';
import type { App } from '../platform/env.ts';
import { isPrivate } from '../platform/site.ts';
import { isOperator } from './admin-gate.ts';
import { pilotBanned, Refusal } from './refusal.ts';
import { findCaller } from './requests.ts';
import type { Route } from './route.ts';

export const isGated = ({ open, token }: Route): boolean =>
  !open && token !== 'required' && token !== 'admin';

const stranger = () =>
  new Refusal(
    'unauthorized',
    'This server is private. Send "Authorization: Bearer TOKEN", with a pilot\'s token. POST /api/pilots gives one for the join code.',
    { 'WWW-Authenticate': PRIVATE_CHALLENGE },
  );

async function requireMember(c: Context<App>): Promise<void> {
  if (await isOperator(c)) {
    // A route that takes a pilot's token would refuse the secret as a bad one.
    const { url, method, headers, cf } = c.req.raw;
    c.req.raw = new Request(url, { method, headers, cf });
    c.req.raw.headers.delete('Authorization');
    return;
  }
  const token = bearerToken(c.req.header('Authorization') ?? '');
  const pilot = token && (await findCaller(c.req, c.env.DB));
  if (!pilot) throw stranger();
  if ('ban' in pilot) throw pilotBanned(pilot.ban);
}

/** The route's handler, behind the gate unless the route says that it is `open`. */
export function gated(route: Route): Handler<App> {
  if (!isGated(route)) return route.handler;
  return async (c, next) => {
    if (isPrivate(c.env)) await requireMember(c);
    return route.handler(c, next);
  };
}

/** No cache may pass on to a stranger what a pilot was told, whatever the route says. */
export const uncachedIfPrivate: MiddlewareHandler<App> = async (c, next) => {
  await next();
  if (isPrivate(c.env) && !c.res.webSocket) c.header('Cache-Control', 'no-store');
};
