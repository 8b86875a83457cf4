import './announcement.css';
import { useEffect, useState } from 'preact/hooks';
import type { Payload } from '../../protocol/index.ts';

/** It lies over the field, and a pilot has no hand free to close it. It is back after the match. */
const IN_MATCH_MS = 15_000;

type AnnouncementProps = Payload<'Announcement'> & { playing: boolean };

/** The operator's notice. Nothing that a pilot writes is ever shown in this frame. */
export default function Announcement({ sentAt, text, playing }: AnnouncementProps) {
  const [dismissed, setDismissed] = useState(0);
  const [seenInMatch, setSeenInMatch] = useState(0);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setSeenInMatch(sentAt), IN_MATCH_MS);
    return () => clearTimeout(timer);
  }, [sentAt, playing]);
  if (dismissed === sentAt || (playing && seenInMatch === sentAt)) return null;
  return (
    <div class="announcement" role="alert">
      <p>
        <b class="caption">From the operator</b>
        <bdi>{text}</bdi>
      </p>
      <button type="button" class="button small" onClick={() => setDismissed(sentAt)}>
        Got it
      </button>
    </div>
  );
}
