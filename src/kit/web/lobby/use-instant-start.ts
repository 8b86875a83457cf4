import { useEffect } from 'preact/hooks';
import { preloadMatch, startingRoom } from '../home/instant-start.ts';
import type { RoomProps } from '../members/room-props.ts';

/** Starts a room that the home page's one button made. True until it has, or has said why not. */
export function useInstantStart({ code, client, view, room }: RoomProps): boolean {
  const wanted = startingRoom.useValue() === code;
  const starting = wanted && view.status.state === 'joined' && view.notice === null;
  useEffect(() => {
    if (!starting) return;
    let left = false;
    // The countdown is too short to download the game in.
    preloadMatch(room.mode).then(() => {
      if (!left) client.send({ type: 'StartAtOnce', payload: {} });
    });
    return () => {
      left = true;
      startingRoom.set(null);
    };
  }, [client, starting]);
  return starting;
}
