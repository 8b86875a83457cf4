import { Hono } from 'hono';
import { invitePath, normaliseRoomCode } from '../../api/codes.ts';
import type { App } from '../env.ts';

export const invites = new Hono<App>();

// The address bar is what gets passed on, so a mangled link is put right first. Whether the room
// exists is for the page to say.
invites.get('/*', (c) => {
  const url = new URL(c.req.url);
  const code = normaliseRoomCode(url.pathname.split('/')[2] ?? '');
  if (code && url.pathname !== invitePath(code)) return c.redirect(invitePath(code) + url.search);
  return c.env.ASSETS.fetch(new URL('/', url), { headers: c.req.raw.headers });
});
