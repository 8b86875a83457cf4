// What each message from a joined socket does. A new message needs one entry here.

import { PERIODS } from '../../api/leaderboard.ts';
import type { MessageBody } from '../../codec/codec.ts';
import { allKeys, skinCount } from '../../game/game.ts';
import { unwrapTick } from '../../match/ticks.ts';
import type { Header } from '../../protocol/framing.ts';
import {
  type ClientMessage,
  CloseCode,
  type Payload,
  ProtocolError,
} from '../../protocol/index.ts';
import { isFromClient } from '../../protocol/messages.ts';
import { notify, type RoomContext, send, sendEach } from '../context.ts';
import { sendChat, sendPing } from '../lobby/chat.ts';
import {
  kickPilot,
  passHost,
  setAccess,
  setMode,
  setOptions,
  setSpeed,
  setWingmen,
} from '../lobby/hosting.ts';
import { SHUT_OUT, seatSpectator } from '../lobby/joining.ts';
import { setReady, startGame } from '../lobby/launch.ts';
import { forwardInputs } from '../phases/forwarding.ts';
import { isActive } from '../phases/lineup.ts';
import { votePause } from '../phases/pausing.ts';
import { freeSeat } from '../phases/presence.ts';
import { decline, type Request } from '../request.ts';
import type { Connection } from '../sockets/connection.ts';
import { isShutOut, seatOf } from '../state/seats.ts';
import { pickedOptions } from '../views.ts';

type Handlers = {
  [Type in ClientMessage['type']]: (request: Request, payload: Payload<Type>) => void;
};

/** Each of these is answered with RoomState, even if it sets what was already so. */
const SETTINGS = new Set<ClientMessage['type']>([
  'SetSkin',
  'SetRoomConfig',
  'SetRoomMode',
  'SetRoomOptions',
  'SetRoomAccess',
  'SetWingmen',
  'PassHost',
]);

/** Each of these costs a stored row and a broadcast, or a call to the directory, so they have a rate of their own. */
const CHANGES = new Set<ClientMessage['type']>([
  ...SETTINGS,
  'SetReady',
  'StartGame',
  'StartAtOnce',
  'Rematch',
  'GiveUp',
  'KickPilot',
  'PauseRequest',
]);

const OUTDATED_MS = 1000;

function timedInput({ room, connection, now, timestamp }: Request, input: Payload<'TimedInput'>) {
  const current = room.match?.runner.world.tick ?? 0;
  // The setting counts ticks of 50 ms, so a faster game gets more of its own.
  const lead = Math.ceil(room.settings.MAX_INPUT_LEAD_TICKS * Math.max(1, room.game.tickRate / 20));
  let tick = unwrapTick(input.tick, current);
  // Until a client hears that a stall has put the ticks off, it stamps by the old schedule.
  const outdated = now < (room.match?.putOffAt ?? 0) + OUTDATED_MS && tick > current + lead / 4;
  if (outdated) tick = current;
  else if (room.record.phase === 'playing' && tick > current + lead) {
    notify(room, connection, `An input may be stamped at most ${lead} ticks ahead`);
    tick = current;
  }
  connection.input.hold(input.keys & allKeys(room.game), tick);
  connection.input.missedTick ||= tick <= current;
  connection.input.noteMargin(timestamp - now);
}

function setSkin(request: Request, { skin }: Payload<'SetSkin'>): void {
  const { room, connection, member, seat } = request;
  const skins = skinCount(room.game);
  if (skin < 1 || skin > skins) decline(request, `The skin must be 1 to ${skins}`);
  else if (seat && room.match) decline(request, 'You cannot change your skin during a match');
  else {
    connection.join({ ...member, skin });
    if (seat) seat.skin = skin;
  }
}

function getLeaderboard(request: Request, ask: Payload<'GetLeaderboard'>) {
  const { room, connection, member, now } = request;
  const { limit, players } = ask;
  const period = PERIODS[ask.period];
  if (!period) return decline(request, 'The period must be 0, 1 or 2');
  if (limit < 1 || limit > 50) return decline(request, 'The limit must be 1 to 50');
  const { seats } = room.game;
  if (players > seats) return decline(request, `The number of players must be 0 to ${seats}`);
  if (!connection.allowance.queries.take(now)) {
    return decline(
      request,
      `The limit is one query every ${room.settings.QUERY_INTERVAL_SECONDS} s`,
    );
  }
  const { mode, pinned } = room.record.options;
  const challenge = pinned?.challenge && { challenge: pinned.challenge.id };
  room.ports.records
    .leaderboard(
      { period, limit, players, mode, ...pickedOptions(room), ...challenge },
      member.pilot.id,
    )
    .then((board) =>
      send(room, [connection], { type: 'LeaderboardData', payload: { ...ask, ...board } }),
    )
    .catch(() => decline(request, 'The leaderboard cannot be read just now'));
}

const handlers: Handlers = {
  JoinGame() {
    throw new ProtocolError('this socket has already joined');
  },
  HeartBeat: ({ room, connection }) =>
    send(room, [connection], { type: 'HeartBeatAck', payload: {} }),
  PlayerInput({ room, connection: { input } }, { keys, inputSequence }) {
    input.hold(keys & allKeys(room.game));
    input.lastInputSequence = inputSequence;
  },
  TimedInput: timedInput,
  KeyframeRequest({ room, connection, now }) {
    const { match, settings } = room;
    if (!connection.allowance.keyframes.take(now)) {
      const limit = `The limit is one keyframe every ${settings.KEYFRAME_INTERVAL_SECONDS} s`;
      notify(room, connection, limit);
    } else if (match) {
      // The ticks up to the keyframe go first, so that the client can compare its world with it.
      if (connection.stream === 'relay' && room.record.phase === 'playing')
        forwardInputs(room, match, true);
      sendEach(room, [connection], match.streams.opening(connection, match.runner.world));
    }
  },
  LeaveRoom({ room, connection, seat }) {
    connection.close(CloseCode.normal, 'You left the room');
    if (seat) freeSeat(room, seat);
  },
  SetReady(request, { ready }) {
    if (request.seat && ready) request.seat.idle = false;
    setReady(request, ready, false);
  },
  Rematch: (request, { want }) => setReady(request, want, want),
  StartGame: (request) => startGame(request),
  StartAtOnce: (request) => startGame(request, true),
  SetLoading(request, { loading }) {
    const { room, connection } = request;
    if (loading && room.match) decline(request, 'You cannot go back to loading during a match');
    else if (!loading || connection.allowance.changes.take(request.now))
      connection.setLoading(loading);
  },
  SetSkin: setSkin,
  TakeSeat(request) {
    const { room, connection, member, seat } = request;
    if (seat || seatSpectator(room, connection, member)) return;
    decline(request, isShutOut(room.record, member.pilot.id) ? SHUT_OUT : 'No seat is free');
  },
  SetRoomConfig: setSpeed,
  SetRoomMode: setMode,
  SetRoomOptions: setOptions,
  SetRoomAccess: setAccess,
  SetWingmen: setWingmen,
  KickPilot: kickPilot,
  PassHost: passHost,
  SendChat: sendChat,
  SendPing: sendPing,
  PauseRequest: (request, { pause }) => votePause(request, pause),
  GiveUp({ room, seat }, { giveUp }) {
    if (seat && room.match) seat.givesUp = giveUp;
  },
  GetLeaderboard: getLeaderboard,
};

function dispatch<Type extends ClientMessage['type']>(
  request: Request,
  type: Type,
  payload: Payload<Type>,
): void {
  handlers[type](request, payload);
}

export function handle(
  room: RoomContext,
  connection: Connection,
  message: MessageBody & Header,
): void {
  const { member } = connection;
  if (!member) return;
  const seat = seatOf(room.record, member.pilot.id);
  const { type, payload, timestamp } = message;
  const request = { room, connection, member, seat, now: room.ports.now(), timestamp };
  if (!isFromClient(message)) room.game.handlers?.[type]?.(connection.input, payload);
  else if (CHANGES.has(message.type) && !connection.allowance.changes.take(request.now)) {
    decline(request, `Too many changes: the limit is ${room.settings.CHANGES_PER_SECOND} a second`);
  } else {
    dispatch(request, message.type, message.payload);
    if (SETTINGS.has(message.type)) connection.owedState = true;
  }
  if (seat?.idle && connection.input.active) seat.idle = false;
  // Only ticks drain the key queue, so it must not grow while there are none for this socket.
  if (!seat || room.record.phase !== 'playing' || !isActive(room, seat)) connection.input.settle();
}
