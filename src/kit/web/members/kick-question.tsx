import './hosting.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomClient } from '../../client/room-client.ts';
import { nameInSentence, type Person } from './room-props.ts';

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
