import type { RoomView } from '../../client/index.ts';
import { isHost } from '../members/room-props.ts';

/** The host may kick a speaker who is watching (even past the end of the list) or has just left. */
export function mayKickSpeaker(view: RoomView, pilotId: string): boolean {
  const { room } = view;
  if (!room || !isHost({ room, view })) return false;
  const isSpeaker = (person: { pilotId: string }) => person.pilotId === pilotId;
  if (view.details?.departed.some(isSpeaker)) return true;
  const someUnnamed = room.spectators > room.gallery.length;
  return room.gallery.some(isSpeaker) || (someUnnamed && !room.seats.some(isSpeaker));
}
