// What the room does when it hears that a pilot has a new name or token, or is deleted or banned.
import { DISOWNED } from '../../api/errors.ts';
import { CloseCode } from '../../protocol/index.ts';
import type { RoomContext } from '../context.ts';
import { freeSeat } from '../phases/presence.ts';
import { visitorOf } from '../phases/visitors.ts';
import type { PilotChange } from '../state/ports.ts';
import type { RoomRecord } from '../state/record.ts';
import { ownerOf, seatOf } from '../state/seats.ts';
import { removeLines, renameLines } from './chat.ts';
import { releaseHolds } from './holds.ts';
import { forgetTokens, participantsOf } from './identity.ts';

/** A room that bears its host's name takes each new name, and each new host's. */
export function followHostName(record: RoomRecord): void {
  const name = ownerOf(record)?.pilot.name;
  record.namedAfterHost ||= name === record.options.name;
  if (name && record.namedAfterHost) record.options.name = name;
}

function rename(room: RoomContext, pilotId: string, name: string, imposed = false): void {
  room.pilotChanges++;
  if (imposed) renameLines(room, pilotId, name);
  for (const participant of participantsOf(room)) {
    if (participant.pilot.id === pilotId) participant.pilot = { ...participant.pilot, name };
  }
  const visitor = visitorOf(room.record, pilotId);
  if (visitor) visitor.name = name;
  const connection = room.connections.ofPilot(pilotId);
  const member = connection?.member;
  if (member) connection.join({ ...member, pilot: { ...member.pilot, name } });
}

/** The seat is kept, so that its owner can return with the new token. */
function replaceToken(room: RoomContext, pilotId: string, tokenHash: string): void {
  room.pilotChanges++;
  for (const participant of participantsOf(room))
    if (participant.pilot.id === pilotId) participant.tokenHash = tokenHash;
  const connection = room.connections.ofPilot(pilotId);
  if (connection?.member?.tokenHash !== tokenHash)
    connection?.close(CloseCode.unknownToken, DISOWNED);
}

function endToken(room: RoomContext, pilotId: string, tokenHash: string): void {
  room.pilotChanges++;
  forgetTokens(room, (participant) => participant.tokenHash === tokenHash);
  const connection = room.connections.ofPilot(pilotId);
  if (connection?.member?.tokenHash === tokenHash) {
    connection.close(CloseCode.unknownToken, DISOWNED);
  }
}

/** The chat of a pilot who deletes themself goes too, since nobody could ban them for it afterwards. */
function remove(room: RoomContext, pilotId: string, code: number, reason: string): boolean {
  const seat = seatOf(room.record, pilotId);
  const connection = room.connections.ofPilot(pilotId);
  room.pilotChanges++;
  releaseHolds(room, (hold) => hold.pilotId === pilotId);
  forgetTokens(room, (participant) => participant.pilot.id === pilotId);
  connection?.close(code, reason);
  if (seat) freeSeat(room, seat);
  room.record.visitors = room.record.visitors.filter((visitor) => visitor.pilotId !== pilotId);
  removeLines(room, pilotId);
  return Boolean(seat ?? connection);
}

/** False if the pilot was not here. The database keeps them out, so a lifted ban needs no undoing. */
export function removeBanned(room: RoomContext, pilotId: string, explanation: string): boolean {
  return remove(room, pilotId, CloseCode.refused, explanation);
}

export function applyPilotChange(room: RoomContext, pilotId: string, change: PilotChange): void {
  if (change.is === 'renamed') rename(room, pilotId, change.name, change.imposed);
  else if (change.is === 'tokenReplaced') replaceToken(room, pilotId, change.tokenHash);
  else if (change.is === 'tokenEnded') endToken(room, pilotId, change.tokenHash);
  else remove(room, pilotId, CloseCode.unknownToken, DISOWNED);
}
