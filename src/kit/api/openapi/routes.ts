// Every route of the HTTP API. A test holds this table and the router to each other.

import type * as z from 'zod';
import { hostedShooter as shooter } from '../../../shooter/hosted-game.ts';
import { bannedPilot, closeRequest, liveRooms, removedScore, renameRequest } from '../admin.ts';
import type { ErrorCode } from '../errors.ts';
import { answersWith } from '../figures.ts';
import { health } from '../health.ts';
import { EXACT_RANKS, leaderboardQuery } from '../leaderboard.ts';
import {
  checkedIn,
  checkInRequest,
  HISTORY_LENGTH,
  newPilot,
  newPilotRequest,
  newRecoveryCode,
  pilotCard,
  pilotChanges,
  recoveredPilot,
  recoverRequest,
  replacedToken,
} from '../pilots.ts';
import { PROTECTED_RANKS, REPLAY_DAYS, REPLAY_MEDIA_TYPE } from '../replays.ts';
import {
  MAX_LISTED_FULL_ROOMS,
  MAX_LISTED_ROOMS,
  newRoom,
  newRoomRequest,
  QUICK_JOIN_HOLD_MS,
  quickJoinRequest,
  roomInfo,
  roomList,
  roomListQuery,
  socketQuery,
} from '../rooms.ts';

const { leaderboard, matchInfo, pilotProfile } = answersWith(shooter.figures);

export interface Route {
  /** What a generated client calls it. */
  readonly name: string;
  readonly summary: string;
  readonly description?: string;
  /** A pilot's token, or with `admin` the operator's secret. */
  readonly token?: 'required' | 'optional' | 'admin';
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** Of success. By default 200. */
  readonly status?: 101 | 201 | 204;
  /** The schema of a JSON answer, or the media type of any other. */
  readonly answer?: z.ZodType | string;
  /** Besides those that follow from having parameters, a body or a token. */
  readonly errors?: readonly ErrorCode[];
}

export const ROUTES: Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route> = {
  'POST /api/pilots': {
    name: 'createPilot',
    summary: 'Make a pilot',
    description: 'A pilot with no name gets a generated one. The token is shown only this once.',
    body: newPilotRequest,
    status: 201,
    answer: newPilot,
  },
  'POST /api/pilots/recover': {
    name: 'recoverPilot',
    summary: 'Get a token for another device, with a recovery code',
    body: recoverRequest,
    answer: recoveredPilot,
    errors: ['recovery_code_not_found', 'banned'],
  },
  'POST /api/pilots/check-in': {
    name: 'checkIn',
    summary: 'Learn who this browser flies as, and renew its cookie',
    description: "Without a token, the page's own cookie is read. No other route reads it.",
    token: 'optional',
    body: checkInRequest,
    answer: checkedIn,
  },
  'GET /api/pilots/:id': {
    name: 'getPilot',
    summary: "Read a pilot's profile",
    description: `The history has the ${HISTORY_LENGTH} latest runs, newest first.`,
    answer: pilotProfile,
    errors: ['pilot_not_found'],
  },
  'PATCH /api/pilots/:id': {
    name: 'changePilot',
    summary: 'Change your name or skin',
    description: 'Give at least one of the two. The other stays as it is.',
    token: 'required',
    body: pilotChanges(shooter),
    answer: pilotCard,
    errors: ['forbidden', 'pilot_not_found'],
  },
  'DELETE /api/pilots/:id': {
    name: 'deletePilot',
    summary: 'Delete yourself and your data',
    token: 'required',
    status: 204,
    errors: ['forbidden', 'pilot_not_found'],
  },
  'POST /api/pilots/:id/recovery-code': {
    name: 'createRecoveryCode',
    summary: 'Make a recovery code, which ends the previous one',
    token: 'required',
    answer: newRecoveryCode,
    errors: ['forbidden', 'pilot_not_found'],
  },
  'POST /api/pilots/:id/token': {
    name: 'replaceToken',
    summary: 'Replace a leaked token',
    description: 'Every other token of the pilot stops working, and so does the recovery code.',
    token: 'required',
    answer: replacedToken,
    errors: ['forbidden', 'pilot_not_found'],
  },
  'GET /api/pilots/:id/socket': {
    name: 'openSocialSocket',
    summary: "Open a pilot's WebSocket for friends and private messages",
    description: 'It speaks the binary protocol. The token goes in the `Login` message.',
    status: 101,
    errors: ['pilot_not_found', 'upgrade_required'],
  },
  'POST /api/rooms': {
    name: 'createRoom',
    summary: 'Open a room',
    description: "A room with no name takes its creator's. `url` is the invite link.",
    token: 'required',
    body: newRoomRequest(shooter),
    status: 201,
    answer: newRoom,
  },
  'GET /api/rooms': {
    name: 'listRooms',
    summary: 'List public rooms with a free seat',
    description: `At most ${MAX_LISTED_ROOMS}: lobbies first, and then the fuller ones. With \`include=full\`, up to ${MAX_LISTED_FULL_ROOMS} full rooms follow, which can be watched.`,
    query: roomListQuery,
    answer: roomList,
  },
  'POST /api/rooms/quick-join': {
    name: 'quickJoin',
    summary: 'Get a seat in a public room, which is opened if there is none',
    description: `The seat is held for ${QUICK_JOIN_HOLD_MS / 1000} s. Declared bots get rooms of their own. A pilot is sent neither to someone with a block between them, nor to a room that they have just left.`,
    token: 'required',
    body: quickJoinRequest(shooter),
    answer: newRoom,
  },
  'GET /api/rooms/:code': {
    name: 'getRoom',
    summary: 'See who is in a room',
    answer: roomInfo,
    errors: ['room_not_found'],
  },
  'GET /api/rooms/:code/socket': {
    name: 'openRoomSocket',
    summary: 'Open a WebSocket to a room',
    description: 'It speaks the binary protocol. The token goes in the `JoinGame` message.',
    query: socketQuery,
    status: 101,
    errors: ['room_not_found', 'upgrade_required'],
  },
  'GET /api/leaderboard': {
    name: 'getLeaderboard',
    summary: 'Read a page of a board',
    description:
      '`players` is the team size, and 0 is any. A week starts on Monday, UTC. `you` is the entry ' +
      `of \`pilot\`, or else of the token's pilot. Any rank below ${EXACT_RANKS} is given as ${EXACT_RANKS + 1}.`,
    token: 'optional',
    query: leaderboardQuery(shooter),
    answer: leaderboard,
    errors: ['pilot_not_found'],
  },
  'GET /api/matches/:matchId': {
    name: 'getMatch',
    summary: "Read a match's results",
    description: '`finishedAt` is null while the match runs.',
    answer: matchInfo,
    errors: ['match_not_found'],
  },
  'GET /api/replays/:matchId': {
    name: 'getReplay',
    summary: "Download a match's replay file",
    description:
      `Space permitting, it is kept for ${REPLAY_DAYS} days, and for as long as one of its runs ` +
      `is in an all-time top ${PROTECTED_RANKS}. \`edgewing verify\` reruns it.`,
    answer: REPLAY_MEDIA_TYPE,
    errors: ['replay_not_found', 'replay_expired', 'match_running'],
  },
  'GET /api/health': {
    name: 'getHealth',
    summary: 'See whether the database and the objects answer',
    description: 'A 503 has the same fields beside its error.',
    answer: health,
  },
  'GET /api/admin/rooms': {
    name: 'listLiveRooms',
    summary: 'List live rooms, private ones included',
    token: 'admin',
    answer: liveRooms,
  },
  'POST /api/admin/rooms/:code/close': {
    name: 'closeRoom',
    summary: "Record a room's runs and delete it",
    description: 'The answer is the room as it was.',
    token: 'admin',
    body: closeRequest,
    answer: roomInfo,
    errors: ['room_not_found'],
  },
  'DELETE /api/admin/pilots/:id/scores/:matchId': {
    name: 'removeScore',
    summary: "Take a run off every board, and out of its pilot's totals",
    token: 'admin',
    answer: removedScore,
    errors: ['pilot_not_found', 'run_not_found'],
  },
  'PATCH /api/admin/pilots/:id': {
    name: 'renamePilot',
    summary: 'Rename a pilot',
    token: 'admin',
    body: renameRequest,
    answer: pilotCard,
    errors: ['pilot_not_found'],
  },
  'PUT /api/admin/pilots/:id/ban': {
    name: 'banPilot',
    summary: 'Ban a pilot',
    token: 'admin',
    answer: bannedPilot,
    errors: ['pilot_not_found'],
  },
  'DELETE /api/admin/pilots/:id/ban': {
    name: 'unbanPilot',
    summary: 'Lift a ban',
    token: 'admin',
    answer: pilotCard,
    errors: ['pilot_not_found'],
  },
  'GET /api/openapi.json': {
    name: 'getOpenApi',
    summary: 'Read this description',
    answer: 'application/json',
  },
};
