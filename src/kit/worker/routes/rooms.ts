import { type Context, Hono } from 'hono';
import { shooter } from '../../../shooter/game.ts';
import {
  type NewRoom,
  newRoomRequest,
  quickJoinRequest,
  roomListQuery,
  socketQuery,
} from '../../api/rooms.ts';
import { invitePath, newRoomCode } from '../../api/text/codes.ts';
import { readAvoided } from '../../store/social/avoided.ts';
import { addressHash, limitedBy, overLimit, withinLimit } from '../http/address-limits.ts';
import { claimCode } from '../http/claim-code.ts';
import { publicUrl } from '../http/public-url.ts';
import { noSuchRoom, Refusal } from '../http/refusal.ts';
import {
  readBody,
  readQuery,
  refuseOffensive,
  requirePilot,
  requireUpgrade,
} from '../http/requests.ts';
import { requireRoomCode } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';
import { regionNear } from '../platform/regions.ts';
import { settingsOf } from '../platform/settings.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';

const invitation = (c: Context<App>, code: string): NewRoom => ({
  code,
  url: publicUrl(c, invitePath(code)).href,
});

export const rooms = new Hono<App>();

rooms.post('/', limitedBy('NEW_ROOMS_PER_MINUTE'), async (c) => {
  const pilot = await requirePilot(c.req, c.env.DB);
  const { region = settingsOf(c.env).DEFAULT_REGION, ...request } = readBody(
    c,
    newRoomRequest(shooter),
  );
  refuseOffensive(request.name);
  const options = { ...request, name: request.name ?? pilot.name };
  const code = await claimCode(newRoomCode, (code) =>
    roomAt(c.env, code, region).create(code, options),
  );
  return c.json(invitation(c, code), 201);
});

rooms.get('/', async (c) => {
  const { include } = readQuery(c.req, roomListQuery);
  return c.json({ rooms: await directoryOf(c.env).browse(include === 'full') });
});

rooms.post('/quick-join', limitedBy('QUICK_JOINS_PER_MINUTE'), async (c) => {
  const pilot = await requirePilot(c.req, c.env.DB);
  const { mode } = readBody(c, quickJoinRequest(shooter));
  // The directory calls back, because an address is counted where its requests arrive.
  const mayOpen = () => withinLimit(c, 'NEW_ROOMS_PER_MINUTE');
  const region = regionNear(c.req.raw.cf) ?? settingsOf(c.env).DEFAULT_REGION;
  const avoid = await readAvoided(c.env.DB, pilot.id);
  const placement = await directoryOf(c.env).quickJoin({ pilot, mode, avoid, region, mayOpen });
  if ('code' in placement) return c.json(invitation(c, placement.code));
  if (placement.refused === 'over_limit') throw overLimit('NEW_ROOMS_PER_MINUTE');
  throw new Refusal('unavailable', 'No room could be opened just now. Try again.');
});

rooms.get('/:code', async (c) => {
  const code = requireRoomCode(c.req.param('code'));
  const info = await roomAt(c.env, code).info();
  if (!info) throw noSuchRoom(code);
  return c.json(info);
});

rooms.get('/:code/socket', async (c) => {
  const code = requireRoomCode(c.req.param('code'));
  const options = readQuery(c.req, socketQuery);
  requireUpgrade(c.req);
  const url = new URL(`/api/rooms/${code}/socket`, c.req.url);
  for (const [name, value] of Object.entries(options)) url.searchParams.set(name, String(value));
  url.searchParams.set('address', await addressHash(c));
  return roomAt(c.env, code).fetch(url, { headers: c.req.raw.headers });
});
