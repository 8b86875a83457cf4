import type { Context } from 'hono';
import {
  createRoomRequest,
  MAX_LISTED_FULL_ROOMS,
  MAX_LISTED_ROOMS,
  type NewRoom,
  newRoom,
  QUICK_JOIN_HOLD_MS,
  quickJoinRequest,
  roomInfo,
  roomList,
  roomListQuery,
  socketQuery,
} from '../../api/rooms.ts';
import { invitePath, newRoomCode } from '../../api/text/codes.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { readAvoided } from '../../store/social/avoided.ts';
import { addressHash, overLimit, withinLimit } from '../http/address-limits.ts';
import { claimCode } from '../http/claim-code.ts';
import { publicUrl } from '../http/public-url.ts';
import { noSuchRoom, Refusal } from '../http/refusal.ts';
import { refuseOffensive, requirePilot, requireUpgrade } from '../http/requests.ts';
import { requireSetup } from '../http/room-setup.ts';
import { type Route, route } from '../http/route.ts';
import { requireRoomCode } from '../http/typed-codes.ts';
import { requirePicks } from '../http/typed-options.ts';
import type { App } from '../platform/env.ts';
import { regionNear } from '../platform/regions.ts';
import { settingsOf } from '../platform/settings.ts';
import { directoryOf, listCacheIn, roomAt } from '../platform/stubs.ts';

const invitation = (c: Context<App>, code: string): NewRoom => ({
  code,
  url: publicUrl(c, invitePath(code)).href,
});

export const roomRoutes = (game: HostedGame): Route[] => [
  route('POST', '/api/rooms', {
    name: 'createRoom',
    summary: 'Open a room',
    description:
      "A room with no name takes its creator's. `url` is the invite link. With `challenge` or `beat`, every match has that seed, ruleset and options.",
    token: 'required',
    limit: 'NEW_ROOMS_PER_MINUTE',
    body: createRoomRequest(game),
    status: 201,
    answer: newRoom,
    errors: [
      'challenge_not_found',
      'challenge_not_open',
      'rules_retired',
      'match_not_found',
      'match_running',
      'replay_expired',
    ],
    async handle(c, { body, reply }) {
      const pilot = await requirePilot(c.req, c.env.DB);
      const { region = settingsOf(c.env).DEFAULT_REGION, ...request } = body();
      await refuseOffensive(c.env.DB, request.name);
      const setup = await requireSetup(c.env.DB, game, request, Date.now());
      const options = { ...setup, name: request.name ?? pilot.name, public: request.public };
      const code = await claimCode(newRoomCode, (code) =>
        roomAt(c.env, code, region).create(code, options, region ?? regionNear(c.req.raw.cf)),
      );
      return reply(invitation(c, code));
    },
  }),

  route('GET', '/api/rooms', {
    name: 'listRooms',
    summary: 'List public rooms with a free seat',
    description: `At most ${MAX_LISTED_ROOMS}: lobbies first, and then the fuller ones. With \`include=full\`, up to ${MAX_LISTED_FULL_ROOMS} full rooms follow, which can be watched.`,
    query: roomListQuery,
    answer: roomList,
    async handle(c, { query, reply }) {
      const { include } = query();
      const cache = listCacheIn(c.env, regionNear(c.req.raw.cf));
      return reply({ rooms: await cache.cachedList(include === 'full') });
    },
  }),

  route('POST', '/api/rooms/quick-join', {
    name: 'quickJoin',
    summary: 'Get a seat in a public room, which is opened if there is none',
    description: `The seat is held for ${QUICK_JOIN_HOLD_MS / 1000} s. Only rooms of that \`mode\`, and with any \`options\` that are named, are considered. A room on the caller's continent comes first. Declared bots get rooms of their own. A pilot is sent neither to someone with a block between them, nor to a room that they have just left.`,
    token: 'required',
    limit: 'QUICK_JOINS_PER_MINUTE',
    body: quickJoinRequest(game),
    answer: newRoom,
    async handle(c, { body, reply }) {
      const pilot = await requirePilot(c.req, c.env.DB);
      const { mode, options = {} } = body();
      const picks = requirePicks(game, mode, Object.entries(options));
      // The directory calls back, because an address is counted where its requests arrive.
      const mayOpen = () => withinLimit(c, 'NEW_ROOMS_PER_MINUTE');
      const region = regionNear(c.req.raw.cf) ?? settingsOf(c.env).DEFAULT_REGION;
      const avoid = await readAvoided(c.env.DB, pilot.id);
      const placement = await directoryOf(c.env).quickJoin({
        pilot,
        mode,
        picks,
        avoid,
        region,
        mayOpen,
      });
      if ('code' in placement) return reply(invitation(c, placement.code));
      if (placement.refused === 'over_limit') throw overLimit('NEW_ROOMS_PER_MINUTE');
      throw new Refusal('unavailable', 'No room could be opened just now. Try again.');
    },
  }),

  route('GET', '/api/rooms/:code', {
    name: 'getRoom',
    summary: 'See who is in a room',
    answer: roomInfo,
    errors: ['room_not_found'],
    async handle(c, { reply }) {
      const code = requireRoomCode(c.req.param('code'));
      const info = await roomAt(c.env, code).info();
      if (!info) throw noSuchRoom(code);
      return reply(info);
    },
  }),

  route('GET', '/api/rooms/:code/socket', {
    name: 'openRoomSocket',
    summary: 'Open a WebSocket to a room',
    description: 'It speaks the binary protocol. The token goes in the `JoinGame` message.',
    open: true,
    query: socketQuery,
    status: 101,
    errors: ['room_not_found', 'upgrade_required'],
    async handle(c, { query }) {
      const code = requireRoomCode(c.req.param('code'));
      const options = query();
      requireUpgrade(c.req);
      const url = new URL(`/api/rooms/${code}/socket`, c.req.url);
      for (const [name, value] of Object.entries(options))
        url.searchParams.set(name, String(value));
      // During a deploy the room may be of a release with no relay stream, and then sends ticks.
      if (options.stream === 'relay') url.searchParams.set('stream', 'inputs');
      url.searchParams.set('wanted', options.stream);
      url.searchParams.set('address', await addressHash(c));
      return roomAt(c.env, code).fetch(url, { headers: c.req.raw.headers });
    },
  }),
];
