import './banner.css';
import { useRef, useState } from 'preact/hooks';
import { type Feed, useFrames } from '../game/feed.ts';
import type { Bulletin, NameOf } from '../game/game-page.ts';
import { parts } from '../game/page.ts';
import { Lettering } from '../ui/lettering.tsx';

const MAX_NOTES = 3;

/** A `passing` headline fades by itself. */
export function Headline({ title = '', text, tone, passing }: Bulletin & { passing?: boolean }) {
  return (
    <div class="banner" data-tone={tone} data-passing={passing}>
      <Lettering text={title} />
      {text && <p>{text}</p>}
    </div>
  );
}

interface BulletinsProps {
  feed: Feed;
  nameOf: NameOf;
  /** The viewer knows where the match stands, so its first frame has no news. */
  familiar?: boolean;
}

export function Bulletins({ feed, nameOf, familiar = false }: BulletinsProps) {
  const [reader] = useState(() => parts.bulletins?.());
  const [headline, setHeadline] = useState<[number, Bulletin] | null>(null);
  const [notes, setNotes] = useState<[number, Bulletin][]>([]);
  const count = useRef(0);
  const skipping = useRef(familiar);

  useFrames(feed, (frame) => {
    for (const bulletin of reader?.read(frame, nameOf) ?? []) {
      if (!bulletin || skipping.current) continue;
      const item: [number, Bulletin] = [count.current++, bulletin];
      if (bulletin.title) setHeadline(item);
      else setNotes((earlier) => [...earlier, item].slice(-MAX_NOTES));
    }
    skipping.current = false;
  });

  return (
    <>
      {headline && <Headline key={headline[0]} {...headline[1]} passing />}
      <div class="notes">
        {notes.map(([key, { text, tone }]) => (
          <p key={key} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}
