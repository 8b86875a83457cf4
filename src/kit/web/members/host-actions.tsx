import './hosting.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';

import { nameInSentence, type Person } from './room-props.ts';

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

interface KickProps {
  client: RoomClient;
  pilot: Person;
  onAnswer(): void;
}

/** A kick cannot be undone, so the host is asked first. */
export function KickQuestion({ client, pilot, onAnswer }: KickProps) {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  function kick() {
    client.send({ type: 'KickPilot', payload: { pilotId: pilot.pilotId } });
    onAnswer();
  }
  return (
    <div class="host-actions">
      <p role="alert">Kick {nameInSentence(pilot)}? They cannot come back to this room.</p>
      <button type="button" class="button small kick" onClick={kick}>
        Yes, kick
      </button>
      <button ref={cancel} type="button" class="button small" onClick={onAnswer}>
        Cancel
      </button>
    </div>
  );
}
