import type { ComponentChildren } from 'preact';
import { pilotIn, type RoomProps, type Seat } from './room-props.ts';

const names = new Intl.ListFormat('en');

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
const nameInSentence = ({ name }: Seat) => `\u2068${name}\u2069`;

function advice(you: Seat | undefined, awaited: Seat[], alone: boolean): string {
  if (!you) return 'You are watching. The match will show here when it starts.';
  if (!you.host && !you.ready) return 'Press Ready when you are set to fly.';
  if (awaited.length > 0) return `Waiting for ${names.format(awaited.map(nameInSentence))}.`;
  if (!you.host) return 'Waiting for the host to start.';
  return alone ? 'Fly solo now. Friends can drop in mid-match.' : 'Everyone is ready.';
}

/** The way into the next match: Start for the host, and Ready for the others. */
export function Launch({
  client,
  view,
  room,
  children,
}: RoomProps & { children?: ComponentChildren }) {
  const you = pilotIn(room, view.seat);
  const awaited = room.seats.filter((seat) => !seat.host && !seat.ready && !seat.away);
  const offline = view.status.state !== 'joined';
  return (
    <div class="launch">
      {children}
      <p role="status">{advice(you, awaited, room.seats.length === 1)}</p>
      {you?.host && (
        <button
          type="button"
          class="button primary"
          disabled={offline || awaited.length > 0}
          onClick={() => client.send({ type: 'StartGame', payload: {} })}
        >
          Start
        </button>
      )}
      {you && !you.host && (
        <button
          type="button"
          class="button primary"
          disabled={offline}
          aria-pressed={you.ready}
          onClick={() => client.send({ type: 'SetReady', payload: { ready: !you.ready } })}
        >
          Ready
        </button>
      )}
    </div>
  );
}
