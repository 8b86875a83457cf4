import { useEffect, useRef } from 'preact/hooks';
import { cue, page } from '../game/page.ts';
import { peopleIn, type RoomProps } from '../members/room-props.ts';

function useCueOnRise(count: number, name: 'join' | 'ready'): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) cue(name);
    before.current = count;
  }, [count, name]);
}

/** Plays the music for the room's screen, and marks arrivals, readiness and the countdown. */
export function useRoomSound({ view, room }: RoomProps, showingResults: boolean): void {
  const { phase, matchId } = room;
  const seats = peopleIn(room);
  useCueOnRise(seats.length, 'join');
  useCueOnRise(seats.filter(({ ready }) => ready).length, 'ready');

  useEffect(() => {
    if (matchId) page.sound?.setScene(phase === 'paused' ? 'paused' : 'match');
    else page.sound?.setScene(showingResults ? 'results' : 'menu');
  }, [matchId, phase, showingResults]);
  useEffect(() => () => page.sound?.setScene('menu'), []);

  useEffect(() => {
    if (view.countdown > 0) cue('count');
  }, [view.countdown]);

  const before = useRef(phase);
  useEffect(() => {
    if (before.current === 'countdown' && phase === 'playing') cue('go');
    before.current = phase;
  }, [phase]);
}
