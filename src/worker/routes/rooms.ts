import { Hono } from 'hono';
import { invitePath, newRoomCode } from '../../api/codes.ts';
import { type NewRoom, newRoomRequest, socketQuery } from '../../api/rooms.ts';
import { limitedBy } from '../address-limits.ts';
import { claimCode } from '../claim-code.ts';
import type { App, Env } from '../env.ts';
import { Refusal } from '../refusal.ts';
import { readBody, readQuery, refuseOffensive, requirePilot } from '../requests.ts';
import { requireRoomCode } from '../typed-codes.ts';

const roomAt = (env: Env, code: string) => env.ROOMS.get(env.ROOMS.idFromName(code));

export const rooms = new Hono<App>();

rooms.post('/', limitedBy('NEW_ROOMS_PER_MINUTE'), async (c) => {
  const pilot = await requirePilot(c.req, c.env.DB);
  const request = readBody(c, newRoomRequest);
  refuseOffensive(request.name);
  const options = { ...request, name: request.name ?? pilot.name };
  const code = await claimCode(newRoomCode, (code) => roomAt(c.env, code).create(code, options));
  return c.json({ code, url: new URL(invitePath(code), c.req.url).href } satisfies NewRoom, 201);
});

rooms.get('/:code', async (c) => {
  const code = requireRoomCode(c.req.param('code'));
  const info = await roomAt(c.env, code).info();
  if (!info)
    throw new Refusal('room_not_found', `No room has the code ${code}. It may have closed.`);
  return c.json(info);
});

rooms.get('/:code/socket', (c) => {
  const code = requireRoomCode(c.req.param('code'));
  const { stream } = readQuery(c.req, socketQuery);
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') {
    throw new Refusal('upgrade_required', 'Open this address as a WebSocket.');
  }
  const url = new URL(`/api/rooms/${code}/socket?stream=${stream}`, c.req.url);
  return roomAt(c.env, code).fetch(url, { headers: c.req.raw.headers });
});
