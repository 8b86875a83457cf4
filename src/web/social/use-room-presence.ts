import { useEffect } from 'preact/hooks';
import type { RoomView } from '../../client/room-view.ts';
import { whereabouts } from './shell.ts';

/** Lets friends see that this pilot is in a lobby or a match, for as long as the caller is shown. */
export function useRoomPresence(code: string, { room }: RoomView): void {
  const inMatch = room !== null && room.phase !== 'lobby' && room.phase !== 'results';
  useEffect(() => whereabouts.set({ code, inMatch }), [code, inMatch]);
  useEffect(() => () => whereabouts.set(null), []);
}
