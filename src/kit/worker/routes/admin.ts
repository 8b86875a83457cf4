import {
  bannedPilot,
  banRequest,
  closeRequest,
  liveRooms,
  removedScore,
  renameRequest,
} from '../../api/admin.ts';
import { explainBan } from '../../api/bans.ts';
import { pilotCard } from '../../api/pilots.ts';
import { hasMatch, type RoomInfo, roomInfo } from '../../api/rooms.ts';
import { utcMinute } from '../../api/text/challenge-ids.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { removeScore, renamePilot, setBanned } from '../../store/moderation.ts';
import { visitedRooms } from '../../store/visits.ts';
import { noSuchPilot, noSuchRoom, Refusal } from '../http/refusal.ts';
import { type Route, route } from '../http/route.ts';
import { requireMatchId, requirePilotId, requireRoomCode } from '../http/typed-codes.ts';
import { logAdminAction } from '../platform/admin-log.ts';
import { scheduleUnban } from '../platform/expiry.ts';
import { log } from '../platform/log.ts';
import { announceRename, askRooms, closeStaleSockets } from '../platform/notify.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';

/** The router puts `adminGate` in front of these. */
export const adminRoutes = (game: HostedGame): Route[] => [
  route('GET', '/api/admin/rooms', {
    name: 'listLiveRooms',
    summary: 'List live rooms, private ones included',
    token: 'admin',
    answer: liveRooms,
    async handle(c, { reply }) {
      const codes = await directoryOf(c.env).liveRooms();
      // A room's word that its match has ended, or that it has emptied, dies with it in a restart.
      const describe = async (code: string) => {
        const room = await roomAt(c.env, code).info();
        return room && (room.players.length > 0 || hasMatch(room.phase)) ? room : null;
      };
      const { answers: rooms, unanswered } = await askRooms<RoomInfo>(codes, describe);
      log('admin_listed_rooms', { rooms: rooms.length });
      return reply({ rooms, unanswered });
    },
  }),

  route('POST', '/api/admin/rooms/:code/close', {
    name: 'closeRoom',
    summary: "Record a room's runs and delete it",
    description: 'The answer is the room as it was.',
    token: 'admin',
    body: closeRequest,
    answer: roomInfo,
    errors: ['room_not_found'],
    async handle(c, { body, reply }) {
      const room = requireRoomCode(c.req.param('code'));
      const { reason } = body();
      const asItWas = await roomAt(c.env, room).shut(reason);
      if (!asItWas) throw noSuchRoom(room);
      await logAdminAction(c.env, 'admin_closed_room', { room }, { name: asItWas.name, reason });
      return reply(asItWas);
    },
  }),

  route('DELETE', '/api/admin/pilots/:id/scores/:matchId', {
    name: 'removeScore',
    summary: "Take a run off every board, and out of its pilot's totals",
    token: 'admin',
    answer: removedScore,
    errors: ['pilot_not_found', 'run_not_found'],
    async handle(c, { reply }) {
      const pilotId = requirePilotId(c.req.param('id'));
      const matchId = requireMatchId(c.req.param('matchId'), 'run_not_found');
      const score = await removeScore(c.env.DB, game, pilotId, matchId);
      if (score === null) {
        throw new Refusal('run_not_found', `Pilot ${pilotId} has no recorded run in ${matchId}.`);
      }
      await logAdminAction(c.env, 'admin_removed_score', { pilotId, match: matchId, score });
      return reply({ pilotId, matchId, score });
    },
  }),

  route('PATCH', '/api/admin/pilots/:id', {
    name: 'renamePilot',
    summary: 'Rename a pilot, or lock or unlock their name',
    description: 'Give at least one of the two. The other stays as it is.',
    token: 'admin',
    body: renameRequest,
    answer: pilotCard,
    errors: ['pilot_not_found'],
    async handle(c, { body, reply }) {
      const pilotId = requirePilotId(c.req.param('id'));
      const { name, lock } = body();
      const renamed = await renamePilot(c.env.DB, pilotId, name, lock);
      if (!renamed) throw noSuchPilot(pilotId);
      const { card, was } = renamed;
      const details = { was, name: card.name, ...(lock !== undefined && { lock }) };
      await logAdminAction(c.env, 'admin_renamed_pilot', { pilotId }, details);
      await announceRename(c.env, card, name !== undefined);
      return reply(card);
    },
  }),

  route('PUT', '/api/admin/pilots/:id/ban', {
    name: 'banPilot',
    summary: 'Ban a pilot, and remove their chat from live rooms',
    description: 'The pilot is shown the `reason`. A repeat replaces the reason and the end.',
    token: 'admin',
    body: banRequest,
    answer: bannedPilot,
    errors: ['pilot_not_found'],
    async handle(c, { body, reply }) {
      const { env } = c;
      const pilotId = requirePilotId(c.req.param('id'));
      const { reason, until = null } = body();
      if (until !== null && until * 1000 <= Date.now()) {
        throw new Refusal(
          'invalid_request',
          `The until must be in the future, and is ${utcMinute(until)}. A number is seconds since the epoch.`,
        );
      }
      const terms = { reason, until };
      const card = await setBanned(env.DB, pilotId, true, terms);
      if (!card) throw noSuchPilot(pilotId);
      await Promise.all([
        logAdminAction(env, 'admin_banned_pilot', { pilotId }, { name: card.name, ...terms }),
        closeStaleSockets(env, pilotId),
        until && scheduleUnban(env, pilotId, until * 1000),
      ]);
      // The directory knows no room with only spectators, and a visit may have gone unrecorded.
      const codes = await Promise.all([
        visitedRooms(env.DB, pilotId),
        directoryOf(env).liveRooms(),
      ]);
      const putOut = async (code: string) =>
        (await roomAt(env, code).ban(pilotId, explainBan(terms))) ? code : null;
      const { answers: removedFrom, unanswered } = await askRooms(codes.flat(), putOut);
      return reply({ ...card, removedFrom, unanswered });
    },
  }),

  route('DELETE', '/api/admin/pilots/:id/ban', {
    name: 'unbanPilot',
    summary: 'Lift a ban',
    token: 'admin',
    answer: pilotCard,
    errors: ['pilot_not_found'],
    async handle(c, { reply }) {
      const pilotId = requirePilotId(c.req.param('id'));
      const card = await setBanned(c.env.DB, pilotId, false);
      if (!card) throw noSuchPilot(pilotId);
      await logAdminAction(c.env, 'admin_unbanned_pilot', { pilotId }, { name: card.name });
      return reply(card);
    },
  }),
];
