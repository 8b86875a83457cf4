// What each message from a joined socket does. A new message needs one entry here.

import { ALL_KEYS, Key } from '../../../shooter/sim/index.ts';
import { PERIODS } from '../../api/leaderboard.ts';
import { SKINS } from '../../match/commands.ts';
import { unwrapTick } from '../../match/ticks.ts';
import {
  type ClientMessage,
  CloseCode,
  type Payload,
  ProtocolError,
} from '../../protocol/index.ts';
import { decline, type RoomContext, tell } from '../context.ts';
import { sendChat, sendPing } from '../lobby/chat.ts';
import { kickPilot, passHost, setAccess, setMode, setSpeed, setWingmen } from '../lobby/hosting.ts';
import { seatSpectator } from '../lobby/joining.ts';
import { setReady, startGame } from '../lobby/launch.ts';
import { isFlying } from '../phases/lineup.ts';
import { votePause } from '../phases/pausing.ts';
import { freeSeat } from '../phases/presence.ts';
import { no, type Request } from '../request.ts';
import type { Connection } from '../sockets/connection.ts';
import { seatOf } from '../state/seats.ts';

type Handlers = {
  [Type in ClientMessage['type']]: (request: Request, payload: Payload<Type>) => void;
};

/** Each of these is answered with RoomState, even if it sets what was already so. */
const SETTINGS = new Set<ClientMessage['type']>([
  'SetSkin',
  'SetRoomConfig',
  'SetRoomMode',
  'SetRoomAccess',
  'SetWingmen',
  'PassHost',
]);

/** Each of these costs a stored row and a broadcast, or a call to the directory, so they have a rate of their own. */
const CHANGES = new Set<ClientMessage['type']>([
  ...SETTINGS,
  'SetReady',
  'StartGame',
  'Rematch',
  'GiveUp',
  'KickPilot',
  'PauseRequest',
]);

function timedInput({ room, connection, now, timestamp }: Request, input: Payload<'TimedInput'>) {
  const current = room.match?.runner.world.tick ?? 0;
  const lead = room.settings.MAX_INPUT_LEAD_TICKS;
  let tick = unwrapTick(input.tick, current);
  if (room.record.phase === 'playing' && tick > current + lead) {
    decline(room, connection, `An input may be stamped at most ${lead} ticks ahead`);
    tick = current;
  }
  connection.controls.hold(input.keys & ALL_KEYS, tick);
  connection.controls.noteMargin(timestamp - now);
}

function setSkin(request: Request, { skin }: Payload<'SetSkin'>): void {
  const { room, connection, member, seat } = request;
  if (skin < 1 || skin > SKINS) no(request, `The skin must be 1 to ${SKINS}`);
  else if (seat && room.match) no(request, 'You cannot change your ship during a match');
  else {
    connection.join({ ...member, skin });
    if (seat) seat.skin = skin;
  }
}

function getLeaderboard(request: Request, ask: Payload<'GetLeaderboard'>) {
  const { room, connection, member, now } = request;
  const { limit, players } = ask;
  const period = PERIODS[ask.period];
  if (!period) return no(request, 'The period must be 0, 1 or 2');
  if (limit < 1 || limit > 50) return no(request, 'The limit must be 1 to 50');
  if (players > 4) return no(request, 'The number of players must be 0 to 4');
  if (!connection.allowance.queries.take(now)) {
    return no(request, `The limit is one query every ${room.settings.QUERY_INTERVAL_SECONDS} s`);
  }
  room.ports.records
    .leaderboard({ period, limit, players, mode: room.record.options.mode }, member.pilot.id)
    .then((board) =>
      tell(room, [connection], { type: 'LeaderboardData', payload: { ...ask, ...board } }),
    )
    .catch(() => no(request, 'The leaderboard cannot be read just now'));
}

const handlers: Handlers = {
  JoinGame() {
    throw new ProtocolError('this socket has already joined');
  },
  HeartBeat: ({ room, connection }) =>
    tell(room, [connection], { type: 'HeartBeatAck', payload: {} }),
  PlayerInput({ connection: { controls } }, { keys, inputSequence }) {
    controls.hold(keys & ALL_KEYS);
    controls.lastInputSequence = inputSequence;
  },
  TimedInput: timedInput,
  ShootMissile: ({ connection }) => connection.controls.tap(Key.fire),
  ForceToggle: ({ connection }) => connection.controls.tap(Key.force),
  ChargeStart: ({ connection }) => connection.controls.charge(true),
  ChargeRelease: ({ connection }) => connection.controls.charge(false),
  KeyframeRequest({ room, connection, now }) {
    const { match, settings } = room;
    if (!connection.allowance.keyframes.take(now)) {
      const limit = `The limit is one keyframe every ${settings.KEYFRAME_INTERVAL_SECONDS} s`;
      decline(room, connection, limit);
    } else if (match) {
      tell(room, [connection], ...match.streams.opening(connection, match.runner.world));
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
  StartGame: startGame,
  Loaded: ({ connection }) => connection.loaded(),
  SetSkin: setSkin,
  TakeSeat(request) {
    const { room, connection, member, seat } = request;
    if (!seat && !seatSpectator(room, connection, member)) no(request, 'No seat is free');
  },
  SetRoomConfig: setSpeed,
  SetRoomMode: setMode,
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

export function handle(room: RoomContext, connection: Connection, message: ClientMessage): void {
  const { member } = connection;
  if (!member) return;
  const seat = seatOf(room.record, member.pilot.id);
  const { type, payload, timestamp } = message;
  const request = { room, connection, member, seat, now: room.ports.now(), timestamp };
  if (CHANGES.has(type) && !connection.allowance.changes.take(request.now)) {
    no(request, `Too many changes: the limit is ${room.settings.CHANGES_PER_SECOND} a second`);
  } else {
    dispatch(request, type, payload);
    if (SETTINGS.has(type)) connection.owedState = true;
  }
  if (seat?.idle && connection.controls.active) seat.idle = false;
  // Only ticks drain the key queue, so it must not grow while there are none for this socket.
  if (!seat || room.record.phase !== 'playing' || !isFlying(room, seat))
    connection.controls.settle();
}
