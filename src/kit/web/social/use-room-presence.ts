import { useEffect } from 'preact/hooks';
import type { RoomView } from '../../client/index.ts';
import { currentRoom, panel, roomMates } from '../state/friends.ts';

/** Lets friends see that this pilot is in a lobby or a match, for as long as the caller is shown. */
export function useRoomPresence(code: string, { room, seat }: RoomView): void {
  const inMatch = room !== null && room.phase !== 'lobby' && room.phase !== 'results';
  const seated = seat !== 0;
  // The server checks with the room, so report again on each change that friends can see.
  useEffect(() => {
    if (room) currentRoom.set({ code, seated, inMatch });
  }, [code, seated, inMatch, room?.public]);
  // An open panel would keep the keys from the game. What was typed in it is kept.
  useEffect(() => {
    if (inMatch) panel.set(null);
  }, [inMatch]);
  useEffect(() => {
    roomMates.set(room?.seats.filter(({ away }) => !away).map(({ pilotId }) => pilotId) ?? []);
    return () => roomMates.set([]);
  }, [room]);
  useEffect(() => () => currentRoom.set(null), []);
}
