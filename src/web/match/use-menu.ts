import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { pilotIn, type RoomProps } from '../room/room-props.ts';

export interface Menu {
  open: boolean;
  /** Opens the menu and votes for a pause. */
  show(): void;
  /** Closes the menu and withdraws the vote. */
  resume(): void;
  /** Closes the menu and lets the vote stand. */
  flyOn(): void;
}

export function useMenu({ client, view, room }: RoomProps): Menu {
  const [open, setOpen] = useState(false);
  const seated = view.seat !== 0;
  const joined = view.status.state === 'joined';
  const paused = room.phase === 'paused';
  const voted = pilotIn(room, view.seat)?.pauseVote ?? false;
  const alone = seated && room.seats.every((s) => s.playerId === view.seat || s.away || s.bot);

  function choose(pause: boolean) {
    setOpen(pause);
    if (seated) client.send({ type: 'PauseRequest', payload: { pause } });
  }

  // A standing vote brings the menu back once it carries, also after a reload.
  useLayoutEffect(() => {
    if (paused && voted && joined) setOpen(true);
  }, [paused, voted, joined]);

  // One pilot resumes for all, so nobody is left behind a menu or with a stale vote.
  const [wasPaused, setWasPaused] = useState(false);
  useLayoutEffect(() => {
    if (wasPaused && !paused && (voted || open)) choose(false);
    setWasPaused(paused);
  }, [paused]);

  useEffect(() => {
    const pauseIfHidden = () => alone && document.hidden && choose(true);
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [client, alone]);

  return {
    open,
    show: () => choose(true),
    resume: () => choose(false),
    flyOn: () => setOpen(false),
  };
}
