import { Hono } from 'hono';
import {
  type BannedPilot,
  closeRequest,
  type LiveRooms,
  type RemovedScore,
  renameRequest,
} from '../../api/admin.ts';
import { hasMatch, type RoomInfo } from '../../api/rooms.ts';
import { removeScore, renamePilot, setBanned } from '../../store/moderation.ts';
import { visitedRooms } from '../../store/pilots/visits.ts';
import { noSuchPilot, noSuchRoom, Refusal } from '../http/refusal.ts';
import { readBody } from '../http/requests.ts';
import { requireMatchId, requirePilotId, requireRoomCode } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { announceRename, closeStaleSockets } from '../platform/pilot-calls.ts';
import { askRooms } from '../platform/room-calls.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';

/** The router puts `adminGate` in front of these. */
export const admin = new Hono<App>();

admin.get('/rooms', async (c) => {
  const codes = await directoryOf(c.env).liveRooms();
  // A room's word that its match has ended, or that it has emptied, dies with it in a restart.
  const describe = async (code: string) => {
    const room = await roomAt(c.env, code).info();
    return room && (room.players.length > 0 || hasMatch(room.phase)) ? room : null;
  };
  const { answers: rooms, unanswered } = await askRooms<RoomInfo>(codes, describe);
  log('admin_listed_rooms', { rooms: rooms.length });
  return c.json({ rooms, unanswered } satisfies LiveRooms);
});

admin.post('/rooms/:code/close', async (c) => {
  const room = requireRoomCode(c.req.param('code'));
  const { reason } = readBody(c, closeRequest);
  const asItWas = await roomAt(c.env, room).shut(reason);
  if (!asItWas) throw noSuchRoom(room);
  log('admin_closed_room', { room });
  return c.json(asItWas);
});

admin.delete('/pilots/:id/scores/:matchId', async (c) => {
  const pilotId = requirePilotId(c.req.param('id'));
  const matchId = requireMatchId(c.req.param('matchId'), 'run_not_found');
  const score = await removeScore(c.env.DB, pilotId, matchId);
  if (score === null) {
    throw new Refusal('run_not_found', `Pilot ${pilotId} has no recorded run in ${matchId}.`);
  }
  log('admin_removed_score', { pilotId, match: matchId, score });
  return c.json({ pilotId, matchId, score } satisfies RemovedScore);
});

admin.patch('/pilots/:id', async (c) => {
  const pilotId = requirePilotId(c.req.param('id'));
  const card = await renamePilot(c.env.DB, pilotId, readBody(c, renameRequest).name);
  if (!card) throw noSuchPilot(pilotId);
  log('admin_renamed_pilot', { pilotId });
  await announceRename(c.env, card);
  return c.json(card);
});

admin.put('/pilots/:id/ban', async (c) => {
  const { env } = c;
  const pilotId = requirePilotId(c.req.param('id'));
  const card = await setBanned(env.DB, pilotId, true);
  if (!card) throw noSuchPilot(pilotId);
  log('admin_banned_pilot', { pilotId });
  await closeStaleSockets(env, pilotId);
  // The directory knows no room with only spectators, and a visit may have gone unrecorded.
  const codes = await Promise.all([visitedRooms(env.DB, pilotId), directoryOf(env).liveRooms()]);
  const putOut = async (code: string) => ((await roomAt(env, code).ban(pilotId)) ? code : null);
  const { answers: removedFrom, unanswered } = await askRooms(codes.flat(), putOut);
  return c.json({ ...card, removedFrom, unanswered } satisfies BannedPilot);
});

admin.delete('/pilots/:id/ban', async (c) => {
  const pilotId = requirePilotId(c.req.param('id'));
  const card = await setBanned(c.env.DB, pilotId, false);
  if (!card) throw noSuchPilot(pilotId);
  log('admin_unbanned_pilot', { pilotId });
  return c.json(card);
});
