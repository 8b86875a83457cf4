import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { benchedFor, pilotIn, type RoomProps } from '../../members/room-props.ts';

export type Menu = ReturnType<typeof useMenu>;

export function useMenu({ client, view, room }: RoomProps) {
  const [open, setOpen] = useState(false);
  const seated = view.seat !== 0;
  const joined = view.status.state === 'joined';
  const paused = room.phase === 'paused';
  const voted = pilotIn(room, view.seat)?.pauseVote ?? false;
  const alone = seated && room.seats.every((s) => s.playerId === view.seat || s.away || s.bot);

  /** A vote that the room has yet to hear of. */
  const votedOffline = useRef(false);

  function choose(pause: boolean) {
    setOpen(pause);
    if (!seated) return;
    const sent = client.send({ type: 'PauseRequest', payload: { pause } });
    votedOffline.current = pause && !sent;
  }

  // A standing vote brings the menu back once it carries, also after a reload.
  useLayoutEffect(() => {
    if (paused && voted && joined) setOpen(true);
  }, [paused, voted, joined]);

  // One pilot resumes for all, so nobody is left behind a menu or with a stale vote. But a vote
  // that could not count yet, because its pilot was offline or loading, stands.
  const wasPaused = useRef(false);
  useLayoutEffect(() => {
    const pending = votedOffline.current || benchedFor(view, view.seat) === 'loading';
    if (wasPaused.current && !paused && !pending && (voted || open)) choose(false);
    wasPaused.current = paused;
  }, [paused]);
  useLayoutEffect(() => {
    if (voted) votedOffline.current = false;
  }, [voted]);

  useEffect(() => {
    const pauseIfHidden = () => alone && document.hidden && choose(true);
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [client, alone]);

  return {
    open,
    /** Opens the menu and votes for a pause. */
    show: () => choose(true),
    /** Closes the menu and withdraws the vote. */
    resume: () => choose(false),
    /** Closes the menu and lets the vote stand. */
    flyOn: () => setOpen(false),
  };
}
