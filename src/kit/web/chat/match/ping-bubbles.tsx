import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PINGS } from '../../../api/text/chat.ts';
import type { RoomClient } from '../../../client/index.ts';
import { cue, parts } from '../../game/page.ts';
import { withDistinctNames } from '../../members/namesakes.ts';
import { pilotIn } from '../../members/room-props.ts';
import { isSilenced } from '../../state/mutes.ts';
import { seatAccent } from '../../ui/avatar.tsx';

/** A pilot above this share of the field's height has its bubble below it, clear of the HUD. */
const NEAR_TOP = 0.25;

interface Ping {
  key: number;
  seat: number;
  name: string;
  words: string;
}

function Bubble({ client, ping, onGone }: { client: RoomClient; ping: Ping; onGone(): void }) {
  const bubble = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    function follow() {
      request = requestAnimationFrame(follow);
      if (!client.predicted || !bubble.current) return;
      const place = parts.locate?.(client.predicted, ping.seat);
      if (!place) return;
      const { style, dataset } = bubble.current;
      style.setProperty('--x', String(place.x));
      style.setProperty('--y', String(place.y));
      dataset.below = String(place.y < NEAR_TOP);
    }
    follow();
    return () => cancelAnimationFrame(request);
  }, [client, ping.seat]);

  return (
    <p ref={bubble} class="ping-bubble" style={seatAccent(ping.seat)} onAnimationEnd={onGone}>
      <span class={parts.locate && 'unseen'}>
        <bdi>{ping.name}</bdi>:{' '}
      </span>
      {ping.words}
    </p>
  );
}

/** Each pilot's latest ping, by their avatar, or in a list if the game cannot locate them. */
export function PingBubbles({ client }: { client: RoomClient }) {
  const [pings, setPings] = useState<Ping[]>([]);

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
      const ping = { key: count++, seat: pilot.playerId, name: pilot.name, words };
      setPings((shown) => [...shown.filter(({ seat }) => seat !== ping.seat), ping]);
      cue('ping');
    });
  }, [client]);

  return (
    <div class="ping-bubbles" role="log" aria-label="Pings" data-listed={!parts.locate}>
      {pings.map((ping) => (
        <Bubble
          key={ping.key}
          client={client}
          ping={ping}
          onGone={() => setPings((shown) => shown.filter((other) => other !== ping))}
        />
      ))}
    </div>
  );
}
