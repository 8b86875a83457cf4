// What each message from a joined socket does. A new message needs one entry here.
import { PERIODS } from '../api/leaderboard.ts';
import { MAX_SPEED_PERCENT, MIN_SPEED_PERCENT } from '../api/rooms.ts';
import { ALL_KEYS, Key } from '../game/index.ts';
import { unwrapTick } from '../match/ticks.ts';
import { type ClientMessage, CloseCode, type Payload, ProtocolError } from '../protocol/index.ts';
import type { Connection } from './connection.ts';
import { decline, type RoomContext, tell } from './context.ts';
import { setPhase, startMatch } from './flow.ts';
import type { Pilot } from './ports.ts';
import { freeSeat } from './presence.ts';
import type { Seat } from './record.ts';
import { hostOf, seatOf, unreadySeats } from './seats.ts';

/** With this many reports waiting for the database, no new match starts. */
const MAX_WAITING_REPORTS = 100;

interface Request {
  readonly room: RoomContext;
  readonly connection: Connection;
  readonly pilot: Pilot;
  /** A spectator has none. */
  readonly seat: Seat | undefined;
  readonly now: number;
  readonly timestamp: number;
}

type Handlers = {
  [Type in ClientMessage['type']]: (request: Request, payload: Payload<Type>) => void;
};

/** Gives the seat of a host who may change the lobby now, or says why not. */
function asHost({ room, connection, seat }: Request, action: string): boolean {
  if (!seat || seat !== hostOf(room.record))
    decline(room, connection, `Only the host can ${action}`);
  else if (room.match) decline(room, connection, `You cannot ${action} during a match`);
  else return true;
  return false;
}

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

function startGame(request: Request): void {
  const { room, connection, now } = request;
  if (!asHost(request, 'start a match')) return;
  const waiting = unreadySeats(room.record).map((seat) => seat.playerId);
  if (waiting.length > 0) {
    decline(room, connection, `Not everyone is ready: waiting for seat ${waiting.join(', ')}`);
  } else if (room.outbox.size >= MAX_WAITING_REPORTS) {
    decline(room, connection, 'Too many scores are waiting to be saved; try again later');
  } else {
    startMatch(room, now);
  }
}

function getLeaderboard({ room, connection, pilot, now }: Request, ask: Payload<'GetLeaderboard'>) {
  const { limit, players } = ask;
  const period = PERIODS[ask.period];
  const no = (text: string) => decline(room, connection, text);
  if (!period) return no('The period must be 0, 1 or 2');
  if (limit < 1 || limit > 50) return no('The limit must be 1 to 50');
  if (players > 4) return no('The number of players must be 0 to 4');
  if (!connection.allowance.queries.take(now)) {
    return no(`The limit is one query every ${room.settings.QUERY_INTERVAL_SECONDS} s`);
  }
  room.ports.records
    .leaderboard({ period, limit, players, mode: room.record.options.mode }, pilot.id)
    .then((board) =>
      tell(room, [connection], { type: 'LeaderboardData', payload: { ...ask, ...board } }),
    )
    .catch(() => no('The leaderboard cannot be read just now'));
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
  SetReady({ room, seat }, { ready }) {
    if (!seat || room.match) return;
    if (room.record.phase === 'results') setPhase(room, 'lobby');
    room.changed ||= seat.ready !== ready;
    seat.ready = ready;
  },
  StartGame: startGame,
  SetRoomConfig(request, { speedPercent }) {
    const { room, connection } = request;
    if (!asHost(request, 'change the speed')) return;
    if (speedPercent < MIN_SPEED_PERCENT || speedPercent > MAX_SPEED_PERCENT) {
      decline(room, connection, `The speed must be ${MIN_SPEED_PERCENT}% to ${MAX_SPEED_PERCENT}%`);
      return;
    }
    room.changed ||= room.record.options.speedPercent !== speedPercent;
    room.record.options.speedPercent = speedPercent;
  },
  PauseRequest({ room, seat }, { pause }) {
    if (!seat || !room.match) return;
    room.changed ||= seat.pauseVote !== pause;
    seat.pauseVote = pause;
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
  const { pilot } = connection;
  if (!pilot) return;
  const seat = seatOf(room.record, pilot.id);
  const { type, payload, timestamp } = message;
  dispatch({ room, connection, pilot, seat, now: room.ports.now(), timestamp }, type, payload);
  // Only ticks drain the key queue, so it must not grow while there are none for this socket.
  if (!seat || room.record.phase !== 'playing') connection.controls.settle();
}
