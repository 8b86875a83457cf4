import './hosting.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomClient } from '../../client/room-client.ts';
import { KickQuestion } from './kick-question.tsx';
import type { Person } from './room-props.ts';

interface HostProps {
  client: RoomClient;
  pilot: Person;
  /** Only a pilot who is seated and present can take over. */
  mayHost: boolean;
}

/** What the host can do about someone else in the room. */
export default function HostActions({ client, pilot, mayHost }: HostProps) {
  const [asking, setAsking] = useState(false);
  const kick = useRef<HTMLButtonElement>(null);
  const asked = useRef(false);
  useLayoutEffect(() => {
    if (asked.current) kick.current?.focus();
    asked.current = asking;
  }, [asking]);
  const passHost = () => client.send({ type: 'PassHost', payload: { pilotId: pilot.pilotId } });

  if (asking) {
    return <KickQuestion client={client} pilot={pilot} onAnswer={() => setAsking(false)} />;
  }
  return (
    <div class="host-actions">
      {mayHost && (
        <button type="button" class="button small" onClick={passHost}>
          Make host
        </button>
      )}
      <button ref={kick} type="button" class="button small kick" onClick={() => setAsking(true)}>
        Kick
      </button>
    </div>
  );
}
