// What only the host may do.

import { readPicks } from '../../api/options.ts';
import { MAX_SPEED_PERCENT, MIN_SPEED_PERCENT } from '../../api/rooms.ts';
import { cutToBytes } from '../../codec/strings.ts';
import { hasMode, rulesetFor } from '../../game/game.ts';
import { CloseCode, type Payload } from '../../protocol/index.ts';
import { MAX_NOTICE_BYTES } from '../../protocol/messages.ts';
import { fromPicks } from '../../protocol/options.ts';
import { freeSeat } from '../phases/presence.ts';
import { visitorOf } from '../phases/visitors.ts';
import { decline, type Request } from '../request.ts';
import { hostOf, isPresent, ownerOf, seatOf } from '../state/seats.ts';
import { sealChat } from './chat.ts';
import { releaseHolds } from './holds.ts';
import { canFollow, KICKED } from './joining.ts';

/** Past this many, the longest-kicked pilot is forgotten. */
const MAX_KICKED = 200;

function asHost(request: Request, action: string): boolean {
  const { room, seat } = request;
  if (seat && seat === ownerOf(room.record)) return true;
  const standsIn = seat && seat === hostOf(room.record);
  decline(
    request,
    `Only the host can ${action}${standsIn ? '. Their seat is held while they are away' : ''}`,
  );
  return false;
}

function asHostInLobby(request: Request, action: string): boolean {
  if (!asHost(request, action)) return false;
  if (request.room.match) decline(request, `You cannot ${action} during a match`);
  return !request.room.match;
}

function mayChangeSetup(request: Request, part: string): boolean {
  const { pinned } = request.room.record.options;
  if (!pinned) return asHostInLobby(request, `change the ${part}`);
  const source = pinned.challenge ? 'challenge' : 'match to beat';
  decline(request, `Nobody can change the ${part} here: the ${source} decides that`);
  return false;
}

export function setSpeed(request: Request, { speedPercent }: Payload<'SetRoomConfig'>): void {
  if (!mayChangeSetup(request, 'speed')) return;
  if (speedPercent < MIN_SPEED_PERCENT || speedPercent > MAX_SPEED_PERCENT) {
    decline(request, `The speed must be ${MIN_SPEED_PERCENT}% to ${MAX_SPEED_PERCENT}%`);
    return;
  }
  request.room.record.options.speedPercent = speedPercent;
}

export function setMode(request: Request, asked: Payload<'SetRoomMode'>): void {
  if (!mayChangeSetup(request, 'mode')) return;
  const { game } = request.room;
  const mode = asked.mode.trim().toLowerCase();
  if (!hasMode(game, mode)) {
    decline(
      request,
      `The mode must be ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(Object.keys(game.modes))}`,
    );
    return;
  }
  if (
    !request.room.connections
      .joined()
      .every((each) => canFollow(game, each, rulesetFor(game, mode)))
  ) {
    decline(request, `Someone here is on the snapshot stream, which ${mode} is too big for`);
    return;
  }
  request.room.record.options.mode = mode;
}

/** The options that are not named stay as they are. */
export function setOptions(request: Request, asked: Payload<'SetRoomOptions'>): void {
  if (!mayChangeSetup(request, 'options')) return;
  const { game, record } = request.room;
  const { options } = record;
  const { picks, problem } = readPicks(game, options.mode, Object.entries(fromPicks(asked.picks)));
  if (problem) decline(request, cutToBytes(problem, MAX_NOTICE_BYTES));
  else options.picks = { ...options.picks, ...picks };
}

export function setAccess(request: Request, access: Payload<'SetRoomAccess'>): void {
  if (!asHost(request, 'make the room public or private')) return;
  const { options } = request.room.record;
  if (access.public && !options.public) sealChat(request.room);
  options.public = access.public;
}

export function setWingmen(request: Request, { count }: Payload<'SetWingmen'>): void {
  if (!asHostInLobby(request, 'call in wingmen')) return;
  const { game } = request.room;
  const most = game.bot ? game.seats - 1 : 0;
  if (count > most) {
    decline(request, `The number of wingmen must be 0 to ${most}`);
    return;
  }
  request.room.record.wingmen = count;
}

export function kickPilot(request: Request, { pilotId }: Payload<'KickPilot'>): void {
  const { room, member } = request;
  if (!asHost(request, 'remove a pilot')) return;
  const seat = seatOf(room.record, pilotId);
  const connection = room.connections.ofPilot(pilotId);
  if (pilotId === member.pilot.id) decline(request, 'You cannot remove yourself; leave instead');
  else if (!seat && !connection && !visitorOf(room.record, pilotId))
    decline(request, 'That pilot is not in this room');
  else {
    const others = room.record.kicked.filter((id) => id !== pilotId);
    room.record.kicked = [...others.slice(1 - MAX_KICKED), pilotId];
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
    decline(request, 'The new host must be seated and present');
    return;
  }
  room.record.seats = [heir, ...room.record.seats.filter((seat) => seat !== heir)];
}
