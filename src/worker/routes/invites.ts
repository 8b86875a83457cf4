import { Hono } from 'hono';
import { invitePath, normaliseRoomCode } from '../../api/codes.ts';
import type { Env } from '../env.ts';

export const invites = new Hono<{ Bindings: Env }>();

// The address bar is what gets passed on, so a mangled link is put right first. Whether the room
// exists is for the page to say.
invites.get('/:code?', (c) => {
  const url = new URL(c.req.url);
  const code = normaliseRoomCode(c.req.param('code') ?? '');
  if (code && url.pathname !== invitePath(code)) return c.redirect(invitePath(code) + url.search);
  return c.env.ASSETS.fetch(new Request(new URL('/', url), c.req.raw));
});
