import type { RoomView } from '../../client/room-view.ts';
import { pilotIn } from '../room/room-props.ts';

/**
 * Whether this viewer is the host, and the speaker of a line may be among the spectators.
 * The room only counts its spectators, so a line is all that names one.
 */
export function mayKickSpeaker({ room, seat }: RoomView, pilotId: string): boolean {
  if (!room || room.spectators === 0 || !pilotIn(room, seat)?.host) return false;
  return room.seats.every((seated) => seated.pilotId !== pilotId);
}
