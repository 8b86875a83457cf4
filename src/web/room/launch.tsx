import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  hasFreeSeat,
  listNames,
  peopleIn,
  pilotIn,
  type RoomProps,
  type RoomState,
  type Seat,
} from './room-props.ts';
import { TakeSeat } from './take-seat.tsx';

const watching = (room: RoomState) =>
  `You are watching. ${hasFreeSeat(room) ? 'A seat is free.' : 'The match will show here when it starts.'}`;

/** The guests without whom the room will not start. */
const awaitedIn = (room: RoomState) =>
  room.seats.filter((seat) => !seat.host && !seat.ready && !seat.away);

function lobbyAdvice(you: Seat | undefined, room: RoomState): string {
  const awaited = awaitedIn(room);
  if (!you) return watching(room);
  if (!you.host && !you.ready) return 'Press Ready when you are set to fly.';
  if (awaited.length > 0) return `Waiting for ${listNames(awaited)}.`;
  if (!you.host) return 'Waiting for the host to start.';
  if (peopleIn(room).length > 1) return 'Everyone is ready.';
  return `Start now if you like. ${room.public ? 'Others' : 'Friends'} can drop in mid-match.`;
}

function rematchAdvice(you: Seat | undefined, room: RoomState): string {
  if (!you) return watching(room);
  const present = peopleIn(room).filter(({ away }) => !away);
  const keen = present.filter(({ ready }) => ready);
  const awaited = present.filter(({ ready }) => !ready);
  if (you.ready) return awaited.length > 0 ? `Waiting for ${listNames(awaited)}.` : 'Starting…';
  if (keen.length === 0) return 'One more run?';
  return `${listNames(keen)} ${keen.length === 1 ? 'wants' : 'want'} a rematch.`;
}

function ReadyButton({ client, view, you, name }: RoomProps & { you: Seat; name: string }) {
  return (
    <button
      type="button"
      class="button primary"
      disabled={view.status.state !== 'joined'}
      aria-pressed={you.ready}
      onClick={() => client.send({ type: 'SetReady', payload: { ready: !you.ready } })}
    >
      {name}
    </button>
  );
}

/** The lobby's way into a match: Start for the host, and Ready for the others. */
export function Launch(props: RoomProps) {
  const { client, view, room } = props;
  const you = pilotIn(room, view.seat);
  return (
    <div class="launch">
      <p role="status">{lobbyAdvice(you, room)}</p>
      {you?.host && (
        <button
          type="button"
          class="button primary"
          disabled={view.status.state !== 'joined' || awaitedIn(room).length > 0}
          onClick={() => client.send({ type: 'StartGame', payload: {} })}
        >
          Start
        </button>
      )}
      {you && !you.host && <ReadyButton {...props} you={you} name="Ready" />}
      <TakeSeat {...props} />
    </div>
  );
}

/** One tap each, in any order. The host's page starts the match when the last tap is in. */
export function Rematch({ children, ...props }: RoomProps & { children: ComponentChildren }) {
  const { client, view, room } = props;
  const you = pilotIn(room, view.seat);
  const due = view.status.state === 'joined' && you?.host && you.ready && !awaitedIn(room).length;
  useEffect(() => {
    if (due) client.send({ type: 'StartGame', payload: {} });
  }, [client, due]);
  return (
    <div class="launch">
      {children}
      <p role="status">{rematchAdvice(you, room)}</p>
      {you && <ReadyButton {...props} you={you} name="Rematch" />}
      <TakeSeat {...props} />
    </div>
  );
}
