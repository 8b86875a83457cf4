// What only the host may do.
import { newMatchId } from '../api/codes.ts';
import {
  MAX_SPEED_PERCENT,
  MAX_WINGMEN,
  MIN_SPEED_PERCENT,
  ROOM_MODES,
  roomMode,
} from '../api/rooms.ts';
import { CloseCode, type Payload } from '../protocol/index.ts';
import { startMatch } from './flow.ts';
import { releaseHolds } from './holds.ts';
import { recheckTokens } from './identity.ts';
import { canFollow, KICKED } from './joining.ts';
import { freeSeat } from './presence.ts';
import { no, type Request } from './request.ts';
import { hostOf, isPresent, seatOf, unreadySeats } from './seats.ts';
import { claimSlot } from './slot.ts';

/** With this many reports waiting for the database, no new match starts. */
const MAX_WAITING_REPORTS = 100;
/** Past this many, the longest-kicked pilot is forgotten. */
const MAX_KICKED = 200;

function asHost(request: Request, action: string): boolean {
  const isHost = request.seat !== undefined && request.seat === hostOf(request.room.record);
  if (!isHost) no(request, `Only the host can ${action}`);
  return isHost;
}

function asHostInLobby(request: Request, action: string): boolean {
  if (!asHost(request, action)) return false;
  if (request.room.match) no(request, `You cannot ${action} during a match`);
  return !request.room.match;
}

function mayStart(request: Request): boolean {
  const { room } = request;
  if (!asHostInLobby(request, 'start a match')) return false;
  const waiting = unreadySeats(room.record).map((seat) => seat.playerId);
  if (waiting.length > 0) {
    no(request, `Not everyone is ready: waiting for seat ${waiting.join(', ')}`);
  } else if (room.outbox.size >= MAX_WAITING_REPORTS) {
    no(request, 'Too many scores are waiting to be saved; try again later');
  } else {
    return true;
  }
  return false;
}

export function startGame(request: Request): void {
  const { room, connection, seat } = request;
  if (!mayStart(request) || room.claiming) return;
  const claim = { matchId: newMatchId(room.ports.random), address: connection.address };
  claimSlot(room, claim, (refusal) => {
    if (connection.closed) return;
    if (refusal) {
      no(request, refusal);
      // Being ready is how a host asks for a rematch, so this gives them the button back.
      if (seat?.ready) {
        seat.ready = false;
        room.changed = true;
      }
    } else if (mayStart(request)) {
      // Asked again, since the lobby may have changed while the directory answered.
      startMatch(room, claim, room.ports.now());
      recheckTokens(room);
    }
  });
}

export function setSpeed(request: Request, { speedPercent }: Payload<'SetRoomConfig'>): void {
  if (!asHostInLobby(request, 'change the speed')) return;
  if (speedPercent < MIN_SPEED_PERCENT || speedPercent > MAX_SPEED_PERCENT) {
    no(request, `The speed must be ${MIN_SPEED_PERCENT}% to ${MAX_SPEED_PERCENT}%`);
    return;
  }
  request.room.record.options.speedPercent = speedPercent;
  request.room.changed = true;
}

export function setMode(request: Request, asked: Payload<'SetRoomMode'>): void {
  if (!asHostInLobby(request, 'change the mode')) return;
  const { data: mode } = roomMode.safeParse(asked.mode.trim().toLowerCase());
  if (!mode) {
    no(request, `The mode must be ${ROOM_MODES.join(' or ')}`);
    return;
  }
  if (!request.room.connections.joined().every((each) => canFollow(each, mode))) {
    no(request, `Someone here is on the snapshot stream, which ${mode} is too big for`);
    return;
  }
  request.room.record.options.mode = mode;
  request.room.changed = true;
}

export function setAccess(request: Request, access: Payload<'SetRoomAccess'>): void {
  if (!asHost(request, 'make the room public or private')) return;
  request.room.record.options.public = access.public;
  request.room.changed = true;
}

export function setWingmen(request: Request, { count }: Payload<'SetWingmen'>): void {
  if (!asHostInLobby(request, 'call in wingmen')) return;
  if (count > MAX_WINGMEN) {
    no(request, `The number of wingmen must be 0 to ${MAX_WINGMEN}`);
    return;
  }
  request.room.record.wingmen = count;
  request.room.changed = true;
}

export function kickPilot(request: Request, { pilotId }: Payload<'KickPilot'>): void {
  const { room, member } = request;
  if (!asHost(request, 'remove a pilot')) return;
  const seat = seatOf(room.record, pilotId);
  const connection = room.connections.ofPilot(pilotId);
  if (pilotId === member.pilot.id) no(request, 'You cannot remove yourself; leave instead');
  else if (!seat && !connection) no(request, 'That pilot is not in this room');
  else {
    room.record.kicked = [...room.record.kicked.slice(1 - MAX_KICKED), pilotId];
    room.changed = true;
    releaseHolds(room, (hold) => hold.pilotId === pilotId);
    connection?.close(CloseCode.kicked, KICKED);
    if (seat) freeSeat(room, seat);
  }
}

/** The host is whoever has been here longest, so handing over moves the heir to the front. */
export function passHost(request: Request, { pilotId }: Payload<'PassHost'>): void {
  const { room } = request;
  if (!asHost(request, 'hand over the room')) return;
  const heir = seatOf(room.record, pilotId);
  if (!heir || !isPresent(heir)) {
    no(request, 'The new host must be seated and present');
    return;
  }
  room.record.seats = [heir, ...room.record.seats.filter((seat) => seat !== heir)];
  room.changed = true;
}
