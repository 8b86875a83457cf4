import './announcement.css';
import { useEffect, useState } from 'preact/hooks';
import type { Payload } from '../../protocol/index.ts';
import { OperatorSays } from '../ui/operator-says.tsx';

/** It has the place of the game's hints, so it gives way. The menu keeps it, and so do the results. */
const IN_MATCH_MS = 15_000;

type AnnouncementProps = Payload<'Announcement'> & { playing: boolean };

/** The operator's notice. In a match it is one of the room's notices, which keep off the field. */
export default function Announcement({ sentAt, text, playing }: AnnouncementProps) {
  const [dismissed, setDismissed] = useState(0);
  const [seenInMatch, setSeenInMatch] = useState(0);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setSeenInMatch(sentAt), IN_MATCH_MS);
    return () => clearTimeout(timer);
  }, [sentAt, playing]);
  if (dismissed === sentAt || (playing && seenInMatch === sentAt)) return null;
  if (playing) return <OperatorSays text={text} />;
  return (
    <div class="announcement" role="alert">
      <div>
        <b class="caption">From the operator</b>
        <bdi>{text}</bdi>
      </div>
      <button type="button" class="button small" onClick={() => setDismissed(sentAt)}>
        Got it
      </button>
    </div>
  );
}
