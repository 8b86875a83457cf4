import { useEffect } from 'preact/hooks';
import { startingRoom } from '../home/instant-start.ts';
import type { RoomProps } from '../members/room-props.ts';

/** Starts a room that the home page's one button made. True until it has, or has said why not. */
export function useInstantStart({ code, client, view }: RoomProps): boolean {
  const wanted = startingRoom.useValue() === code;
  const starting = wanted && view.status.state === 'joined' && view.notice === null;
  useEffect(() => {
    if (!starting) return;
    client.send({ type: 'StartAtOnce', payload: {} });
    return () => startingRoom.set(null);
  }, [client, starting]);
  return starting;
}
