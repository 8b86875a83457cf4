import './hosting.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import { nameInSentence, type Seat } from './room-props.ts';

/** What the host can do about another pilot. Removing them cannot be undone, so it asks first. */
export default function HostActions({ client, pilot }: { client: RoomClient; pilot: Seat }) {
  const [asking, setAsking] = useState(false);
  const keep = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => keep.current?.focus(), [asking]);
  const act = (type: 'KickPilot' | 'PassHost') => () =>
    client.send({ type, payload: { pilotId: pilot.pilotId } });

  if (asking) {
    return (
      <div key="asking" class="host-actions">
        <p role="alert">Kick {nameInSentence(pilot)}? They cannot come back to this room.</p>
        <button type="button" class="button small kick" onClick={act('KickPilot')}>
          Yes, kick
        </button>
        <button ref={keep} type="button" class="button small" onClick={() => setAsking(false)}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <div class="host-actions">
      {!pilot.away && (
        <button type="button" class="button small" onClick={act('PassHost')}>
          Make host
        </button>
      )}
      <button type="button" class="button small kick" onClick={() => setAsking(true)}>
        Kick
      </button>
    </div>
  );
}
