import './hosting.css';
import { useState } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import { KickQuestion } from './kick-question.tsx';
import type { Seat } from './room-props.ts';

/** What the host can do about another seated pilot. */
export default function HostActions({ client, pilot }: { client: RoomClient; pilot: Seat }) {
  const [asking, setAsking] = useState(false);
  const passHost = () => client.send({ type: 'PassHost', payload: { pilotId: pilot.pilotId } });

  if (asking) {
    return <KickQuestion client={client} pilot={pilot} onAnswer={() => setAsking(false)} />;
  }
  return (
    <div class="host-actions">
      {!pilot.away && (
        <button type="button" class="button small" onClick={passHost}>
          Make host
        </button>
      )}
      <button type="button" class="button small kick" onClick={() => setAsking(true)}>
        Kick
      </button>
    </div>
  );
}
