// JoinGame: from a token to a seat, a place among the spectators, or a stated refusal.

import { MODES } from '../../../shooter/sim/index.ts';
import { fitsSnapshots } from '../../../shooter/wire/snapshot.ts';
import { normaliseRoomCode } from '../../api/codes.ts';
import { BANNED } from '../../api/errors.ts';
import type { Mode } from '../../api/rooms.ts';
import { SKINS } from '../../match/commands.ts';
import { CloseCode, type Payload, PROTOCOL_VERSION } from '../../protocol/index.ts';
import { decline, type RoomContext, spectators, tell } from '../context.ts';
import { INTERRUPTED } from '../phases/match-end.ts';
import { noteVisitor } from '../phases/visitors.ts';
import type { Connection } from '../sockets/connection.ts';
import type { Pilot } from '../state/ports.ts';
import { type Member, NO_VOTES, type Seat } from '../state/record.ts';
import { freeSeatFor, seatOf } from '../state/seats.ts';
import { gameOver, matchResults } from '../views.ts';
import { chatHistory } from './chat.ts';
import { releaseHolds } from './holds.ts';
import { flyersOf, forgetTokens, identify, logLookupFailure } from './identity.ts';

export const KICKED = 'The host removed you from this room';

const NEEDS_INPUTS = 'This mode is too big for snapshots: use ?stream=inputs';

export const canFollow = ({ stream }: Connection, mode: Mode): boolean =>
  stream === 'inputs' || fitsSnapshots(MODES[mode]);

function refuse(room: RoomContext, connection: Connection, code: number, reason: string): void {
  tell(room, [connection], { type: 'JoinGameNack', payload: { reason } });
  connection.close(code, reason);
}

function takeSeat(room: RoomContext, member: Member): Seat | undefined {
  const playerId = freeSeatFor(room.record, member.pilot.id);
  if (playerId === undefined) return undefined;
  const seat = { ...member, playerId, ...NO_VOTES, awaySince: null };
  room.record.seats.push(seat);
  releaseHolds(room, (hold) => hold.pilotId === member.pilot.id);
  tell(room, room.connections.joined(), { type: 'PlayerJoin', payload: { playerId } });
  return seat;
}

function welcome(room: RoomContext, connection: Connection, pilot: Pilot, seat?: Seat): void {
  const { record, match } = room;
  const { results } = record;
  const ruleset = match?.record.setup.ruleset ?? MODES[record.options.mode];
  tell(
    room,
    [connection],
    { type: 'JoinGameAck', payload: { playerId: seat?.playerId ?? 0 } },
    { type: 'RoomVersion', payload: { protocol: PROTOCOL_VERSION, ruleset } },
    ...(match ? match.streams.opening(connection, match.runner.world) : []),
    ...(results?.runs.some((run) => run.pilotId === pilot.id) ? [matchResults(results)] : []),
    ...(results?.announceBy === null ? gameOver(results, pilot.id) : []),
  );
  if (results?.ending === 'fault' && record.phase === 'results')
    decline(room, connection, INTERRUPTED);
}

/** Gives a spectator a seat if one is free. They are welcomed afresh, as any pilot is. */
export function seatSpectator(room: RoomContext, connection: Connection, member: Member): boolean {
  const seat = takeSeat(room, member);
  if (!seat) return false;
  connection.controls.release();
  welcome(room, connection, member.pilot, seat);
  return true;
}

export async function join(
  room: RoomContext,
  connection: Connection,
  { token, skin, roomCode }: Payload<'JoinGame'>,
): Promise<void> {
  const no = (code: number, reason: string) => refuse(room, connection, code, reason);
  if (normaliseRoomCode(roomCode) !== room.record.code) {
    return no(CloseCode.refused, 'That is not the code of this room');
  }
  if (skin < 1 || skin > SKINS) return no(CloseCode.refused, `The skin must be 1 to ${SKINS}`);

  const identity = await identify(room, token).catch(logLookupFailure(room));
  if (connection.closed) return;
  if (!canFollow(connection, room.record.options.mode)) return no(CloseCode.refused, NEEDS_INPUTS);
  if (!identity) return no(CloseCode.tryLater, 'Pilots cannot be looked up just now; try again');
  const { pilot, tokenHash } = identity;
  if (!pilot || pilot === 'banned') {
    forgetTokens(room, (flyer) => flyer.tokenHash === tokenHash);
    return pilot
      ? no(CloseCode.refused, BANNED)
      : no(CloseCode.unknownToken, 'Token not recognised');
  }

  if (room.record.kicked.includes(pilot.id)) return no(CloseCode.kicked, KICKED);

  // Lookups finish in any order, and it is the newest socket that owns the seat.
  const other = room.connections.ofPilot(pilot.id);
  const displaced = 'You joined this room from another tab or device';
  if (other && other.openedAt > connection.openedAt) return no(CloseCode.displaced, displaced);
  other?.close(CloseCode.displaced, displaced);

  for (const flyer of flyersOf(room)) {
    if (flyer.pilot.id === pilot.id) Object.assign(flyer, { pilot, tokenHash });
  }
  const member = { pilot, tokenHash, skin };
  const seat = seatOf(room.record, pilot.id) ?? takeSeat(room, member);
  if (!seat && spectators(room).length >= room.settings.MAX_SPECTATORS) {
    return no(CloseCode.refused, 'The room is full, and so is its gallery');
  }
  connection.heard(room.ports.now());
  room.connections.join(connection, member);
  noteVisitor(room.record, pilot);
  welcome(room, connection, pilot, seat);
  tell(room, [connection], ...chatHistory(room, pilot.id));
}
