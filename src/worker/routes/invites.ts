import { type Context, Hono } from 'hono';
import { invitePath, normaliseRoomCode } from '../../api/codes.ts';
import type { RoomInfo } from '../../api/rooms.ts';
import { withinLimit } from '../address-limits.ts';
import type { App } from '../env.ts';
import { log } from '../log.ts';
import { roomAt } from '../objects.ts';
import { unfurl } from '../unfurl.ts';
import { within } from '../within.ts';

/** A pilot waits for this page too, and has no use for its tags. */
const ROOM_PATIENCE_MS = 400;

async function lookUp(c: Context<App>, code: string): Promise<RoomInfo | null> {
  return (await withinLimit(c, 'INVITE_LOOKUPS_PER_MINUTE')) ? roomAt(c.env, code).info() : null;
}

async function page(c: Context<App>, code: string | null): Promise<Response> {
  const [file, room] = await Promise.all([
    c.env.ASSETS.fetch(new URL('/', c.req.url)),
    code
      ? within(ROOM_PATIENCE_MS, lookUp(c, code)).catch((error) => {
          log('invite_lookup_failed', { error: String(error) });
          return null;
        })
      : null,
  ]);
  return unfurl(file, new URL(code ? invitePath(code) : '/', c.req.url), room);
}

/** The links that people pass on. Their tags need whole addresses, which no static file knows. */
export const invites = new Hono<App>();

invites.get('/', (c) => page(c, null));

// The address bar is what gets passed on, so a mangled link is put right first. Whether the room
// exists is for the page to say.
invites.get('/r/*', (c) => {
  const url = new URL(c.req.url);
  const code = normaliseRoomCode(url.pathname.split('/')[2] ?? '');
  if (code && url.pathname !== invitePath(code)) return c.redirect(invitePath(code) + url.search);
  return page(c, code);
});
