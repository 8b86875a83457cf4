import { useState } from 'preact/hooks';
import { secondsAt } from '../../client/playback/playback-time.ts';
import { useFigures } from '../game/feed.ts';
import { fileAddress } from '../recording/recording.ts';
import { DownloadButton } from '../ui/forms/download-button.tsx';
import { formatTick } from './timeline.tsx';
import type { PlaybackProps } from './use-playback.ts';

export function Share({ playback, feed }: PlaybackProps) {
  const { matchId, crew } = playback.replay;
  const [copied, setCopied] = useState({ link: '', outcome: '' });
  const time = useFigures(feed, () => formatTick(playback, playback.position));

  async function copy(tick: number) {
    const address = new URL(location.pathname, location.origin);
    const pilot = crew.length > 1 && crew[playback.following]?.pilotId;
    if (secondsAt(playback.game, tick) > 0)
      address.searchParams.set('t', String(secondsAt(playback.game, tick)));
    if (pilot) address.searchParams.set('pilot', pilot);
    const link = address.href;
    history.replaceState(null, '', link);
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, outcome: `Copied. It starts at ${formatTick(playback, tick)}.` });
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      setCopied({ link, outcome: 'Copy the link from the box.' });
    }
  }

  return (
    <div class="replay-share">
      <div class="actions">
        <button type="button" class="button small" onClick={() => copy(0)}>
          Copy link
        </button>
        <button type="button" class="button small" onClick={() => copy(playback.position)}>
          Copy link at {time}
        </button>
        <DownloadButton path={fileAddress(matchId)} name={`${matchId}.replay`}>
          Download
        </DownloadButton>
      </div>
      {copied.link && (
        <input
          class="field"
          aria-label="Link to this replay"
          readOnly
          value={copied.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <p role="status">{copied.outcome}</p>
    </div>
  );
}
