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

export function Bulletins({ feed, nameOf }: { feed: Feed; nameOf: NameOf }) {
  const [reader] = useState(() => parts.bulletins?.());
  const [headline, setHeadline] = useState<[number, Bulletin] | null>(null);
  const [notes, setNotes] = useState<[number, Bulletin][]>([]);
  const count = useRef(0);

  useFrames(feed, (frame) => {
    for (const bulletin of reader?.read(frame, nameOf) ?? []) {
      if (!bulletin) continue;
      const item: [number, Bulletin] = [count.current++, bulletin];
      if (bulletin.title) setHeadline(item);
      else setNotes((earlier) => [...earlier, item].slice(-MAX_NOTES));
    }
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
