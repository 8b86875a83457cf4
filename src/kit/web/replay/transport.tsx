import { SPEEDS } from '../../client/index.ts';
import { useFigures } from '../game/feed.ts';
import { parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { FullscreenButton } from '../ui/fullscreen.tsx';
import { VerdictTag } from './scores.tsx';
import { formatTick, Timeline } from './timeline.tsx';
import type { PlaybackProps } from './use-playback.ts';

const ICONS = {
  Play: 'M1 0L10 5L1 10Z',
  Pause: 'M1 0H4V10H1ZM6 0H9V10H6Z',
  Previous: 'M0 0H2V10H0ZM10 0V10L3 5Z',
  Next: 'M8 0H10V10H8ZM0 0V10L7 5Z',
};

function IconButton({ icon, onClick }: { icon: keyof typeof ICONS; onClick(): void }) {
  const name = icon === 'Previous' || icon === 'Next' ? t(`${icon} chapter`) : icon;
  return (
    <button type="button" class="button icon" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Transport({ playback, feed, onTakeOver }: PlaybackProps & { onTakeOver(): void }) {
  const read = () => ({
    running: playback.running,
    speed: playback.speed,
    time: formatTick(playback, playback.position),
  });
  const { running, speed, time } = useFigures(feed, read) ?? read();
  return (
    <div class="transport" data-running={running}>
      <Timeline playback={playback} feed={feed} />
      {parts.chapter && <IconButton icon="Previous" onClick={() => playback.skipToMarker(-1)} />}
      <IconButton icon={running ? 'Pause' : 'Play'} onClick={() => playback.toggle()} />
      {parts.chapter && <IconButton icon="Next" onClick={() => playback.skipToMarker(1)} />}
      <p class="transport-time">
        <b>{time}</b> / {formatTick(playback, playback.replay.ticks)}
      </p>
      <VerdictTag playback={playback} feed={feed} />
      <button
        type="button"
        class="button small take-over"
        title={t('Play on from here, unranked')}
        onClick={onTakeOver}
      >
        Take over
      </button>
      <Choice
        legend="Speed"
        options={SPEEDS}
        value={speed}
        label={(option) => `${option}×`}
        onChange={(option) => {
          playback.speed = option;
        }}
      />
      <FullscreenButton />
    </div>
  );
}
