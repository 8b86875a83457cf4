// JoinGame: from a token to a seat, a place among the spectators, or a stated refusal.

import { explainBan } from '../../api/bans.ts';
import { BANNED } from '../../api/errors.ts';
import { normaliseRoomCode } from '../../api/text/codes.ts';
import { skinCount } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { CloseCode, type Payload, PROTOCOL_VERSION } from '../../protocol/index.ts';
import { notify, type RoomContext, send, sendEach, spectators } from '../context.ts';
import { canPlayPinned } from '../match/rankings.ts';
import { sendRevision } from '../phases/new-rules.ts';
import { noteVisitor } from '../phases/visitors.ts';
import type { Connection } from '../sockets/connection.ts';
import type { Pilot } from '../state/ports.ts';
import { type Member, NO_VOTES, type Seat } from '../state/record.ts';
import { freeSeatFor, isShutOut, seatOf } from '../state/seats.ts';
import { gameOver, matchResults, nextRuleset } from '../views.ts';
import { repeatAnnouncement } from './announcement.ts';
import { sendChatHistory } from './chat.ts';
import { releaseHolds } from './holds.ts';
import { forgetTokens, identify, logLookupFailure, participantsOf } from './identity.ts';
import { willBeRanked } from './terms.ts';

export const KICKED = 'The host removed you from this room';

export const SHUT_OUT =
  'A ranked run is under way, so you watch this one. Take a seat for the next';

const NEEDS_INPUTS = 'This mode is too big for snapshots: use ?stream=inputs';

export const canFollow = (game: HostedGame, { stream }: Connection, ruleset: string): boolean =>
  stream !== 'snapshots' || (game.snapshots?.supports(ruleset) ?? false);

function refuse(room: RoomContext, connection: Connection, code: number, reason: string): void {
  send(room, [connection], { type: 'JoinGameNack', payload: { reason } });
  connection.close(code, reason);
}

function takeSeat(room: RoomContext, member: Member): Seat | undefined {
  const playerId = freeSeatFor(room, member.pilot.id);
  if (playerId === undefined) return undefined;
  const seat = { ...member, playerId, ...NO_VOTES, awaySince: null };
  const { options, agreedTerms } = room.record;
  seat.waitsForNext =
    member.pilot.bot && options.public && agreedTerms !== '' && willBeRanked(room);
  room.record.seats.push(seat);
  releaseHolds(room, (hold) => hold.pilotId === member.pilot.id);
  send(room, room.connections.joined(), { type: 'PlayerJoin', payload: { playerId } });
  return seat;
}

export function welcome(
  room: RoomContext,
  connection: Connection,
  pilot: Pilot,
  seat?: Seat,
): void {
  const { game, record, match } = room;
  const { results, interruption } = record;
  const ruleset = match?.record.setup.ruleset ?? nextRuleset(room);
  send(
    room,
    [connection],
    { type: 'JoinGameAck', payload: { playerId: seat?.playerId ?? 0 } },
    { type: 'RoomVersion', payload: { protocol: PROTOCOL_VERSION, ruleset } },
  );
  sendRevision(room, [connection]);
  if (match) sendEach(room, [connection], match.streams.opening(connection, match.runner.world));
  send(
    room,
    [connection],
    ...(results?.runs.some((run) => run.pilotId === pilot.id) ? matchResults(game, results) : []),
    ...(results?.announceBy === null ? gameOver(game, results, connection) : []),
  );
  if (interruption && room.ports.now() < interruption.until)
    notify(room, connection, interruption.text);
  if (!seat && isShutOut(record, pilot.id)) notify(room, connection, SHUT_OUT);
}

/** Gives a spectator a seat if one is free. They are welcomed afresh, as any pilot is. */
export function seatSpectator(room: RoomContext, connection: Connection, member: Member): boolean {
  const seat = takeSeat(room, member);
  if (!seat) return false;
  connection.input.release();
  welcome(room, connection, member.pilot, seat);
  return true;
}

export async function join(
  room: RoomContext,
  connection: Connection,
  { token, skin, roomCode }: Payload<'JoinGame'>,
): Promise<void> {
  const reject = (code: number, reason: string) => refuse(room, connection, code, reason);
  if (normaliseRoomCode(roomCode) !== room.record.code) {
    return reject(CloseCode.refused, 'That is not the code of this room');
  }
  const skins = skinCount(room.game);
  if (skin < 1 || skin > skins) return reject(CloseCode.refused, `The skin must be 1 to ${skins}`);

  const identity = await identify(room, token).catch(logLookupFailure(room));
  // The ticks that fell due during the lookup are played without the newcomer.
  room.advance();
  if (connection.closed) return;
  // Rules that are gone have no stream at all, and the start says so.
  if (canPlayPinned(room) && !canFollow(room.game, connection, nextRuleset(room)))
    return reject(CloseCode.refused, NEEDS_INPUTS);
  if (!identity)
    return reject(CloseCode.tryLater, 'Pilots cannot be looked up just now; try again');
  const { pilot, tokenHash } = identity;
  if (!pilot || 'ban' in pilot) {
    forgetTokens(room, (participant) => participant.tokenHash === tokenHash);
    if (!pilot) return reject(CloseCode.unknownToken, 'Token not recognised');
    // The terms do not fit a JoinGameNack.
    send(room, [connection], { type: 'JoinGameNack', payload: { reason: BANNED } });
    return connection.close(CloseCode.refused, explainBan(pilot.ban));
  }

  if (room.record.kicked.includes(pilot.id)) return reject(CloseCode.kicked, KICKED);

  // Lookups finish in any order, and it is the newest socket that owns the seat.
  const other = room.connections.ofPilot(pilot.id);
  const displaced = 'You joined this room from another tab or device';
  if (other && other.openedAt > connection.openedAt) return reject(CloseCode.displaced, displaced);
  other?.close(CloseCode.displaced, displaced);

  for (const participant of participantsOf(room)) {
    if (participant.pilot.id === pilot.id) Object.assign(participant, { pilot, tokenHash });
  }
  const member = { pilot, tokenHash, skin };
  const seat =
    seatOf(room.record, pilot.id) ?? (connection.watch ? undefined : takeSeat(room, member));
  if (!seat && spectators(room).length >= room.settings.MAX_SPECTATORS) {
    return reject(
      CloseCode.refused,
      connection.watch ? 'The gallery is full' : 'The room is full, and so is its gallery',
    );
  }
  connection.heard(room.ports.now());
  room.connections.join(connection, member);
  noteVisitor(room.record, pilot);
  room.challengeLookup.stale = true;
  welcome(room, connection, pilot, seat);
  sendChatHistory(room, connection, pilot.id);
  repeatAnnouncement(room, connection);
}
