import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PINGS } from '../../../api/text/chat.ts';
import type { RoomClient } from '../../../client/index.ts';
import { cue, parts } from '../../game/page.ts';
import { withDistinctNames } from '../../members/namesakes.ts';
import { pilotIn } from '../../members/room-props.ts';
import { isSilenced } from '../../state/mutes.ts';
import { seatAccent } from '../../ui/avatar.tsx';

/** A pilot above this share of the field's height has its bubble below it, clear of the HUD. */
const HIGH_UP = 0.25;
const CENTRE = { x: 0.5, y: 0.5 };

interface Call {
  key: number;
  seat: number;
  name: string;
  words: string;
}

function Bubble({ client, call, onGone }: { client: RoomClient; call: Call; onGone(): void }) {
  const bubble = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    function follow() {
      request = requestAnimationFrame(follow);
      if (!client.predicted || !bubble.current) return;
      const place = parts.locate ? parts.locate(client.predicted, call.seat) : CENTRE;
      if (!place) return;
      const { style, dataset } = bubble.current;
      style.setProperty('--x', String(place.x));
      style.setProperty('--y', String(place.y));
      dataset.below = String(place.y < HIGH_UP);
    }
    follow();
    return () => cancelAnimationFrame(request);
  }, [client, call.seat]);

  return (
    <p ref={bubble} class="ping-bubble" style={seatAccent(call.seat)} onAnimationEnd={onGone}>
      <bdi class="unseen">{call.name}: </bdi>
      {call.words}
    </p>
  );
}

/** Each pilot's latest ping, by their avatar. */
export function PingBubbles({ client }: { client: RoomClient }) {
  const [calls, setCalls] = useState<Call[]>([]);

  // Straight from the client, because two pings can arrive between one render and the next.
  useLayoutEffect(() => {
    let heard = client.view.signal;
    let count = 0;
    return client.subscribe(() => {
      const { signal } = client.view;
      if (!signal || signal === heard) return;
      heard = signal;
      const { room } = withDistinctNames(client.view);
      const pilot = room && pilotIn(room, signal.playerId);
      const words = PINGS[signal.kind];
      if (!pilot || !words || isSilenced(pilot.pilotId)) return;
      const call = { key: count++, seat: pilot.playerId, name: pilot.name, words };
      setCalls((shown) => [...shown.filter(({ seat }) => seat !== call.seat), call]);
      cue('ping');
    });
  }, [client]);

  return (
    <div class="ping-bubbles" role="log" aria-label="Pings">
      {calls.map((call) => (
        <Bubble
          key={call.key}
          client={client}
          call={call}
          onGone={() => setCalls((shown) => shown.filter((other) => other !== call))}
        />
      ))}
    </div>
  );
}
