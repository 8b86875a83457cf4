import './timeline.css';
import { useState } from 'preact/hooks';
import { clamp } from '../../clamp.ts';
import type { Playback } from '../../client/index.ts';
import { secondsAt } from '../../client/playback/playback-time.ts';
import { useFigures } from '../game/feed.ts';
import { formatDuration } from '../ui/format.ts';
import type { PlaybackProps, ReplayPlayback } from './use-playback.ts';

export const formatTick = ({ game }: Playback, tick: number) =>
  formatDuration(secondsAt(game, tick));

const percent = ({ replay }: Playback, tick: number) => `${(100 * tick) / (replay.ticks || 1)}%`;

/** The time and the chapter. Only the time, where the index has yet to reach. */
function describe(playback: ReplayPlayback, tick: number): string {
  const { index } = playback;
  const marker = tick <= index.tick && index.markers.findLast((each) => each.tick <= tick);
  return formatTick(playback, tick) + (marker ? ` · ${marker.title}` : '');
}

function Markers({ playback, feed }: PlaybackProps) {
  const indexed = useFigures(feed, () => percent(playback, playback.index.tick)) ?? 0;
  return (
    <div class="timeline-indexed" style={{ '--indexed': indexed }}>
      {playback.index.markers.map(({ tick, major }) => {
        const style = { left: percent(playback, tick) };
        if (!major) return <i key={tick} style={style} />;
        const label = describe(playback, tick);
        return (
          <button
            key={tick}
            type="button"
            style={style}
            title={label}
            aria-label={label}
            onClick={() => playback.seek(tick)}
          />
        );
      })}
    </div>
  );
}

function Slider({ playback, feed }: PlaybackProps) {
  const tick = useFigures(feed, () => Math.floor(playback.position)) ?? 0;
  const [pointed, setPointed] = useState<number | null>(null);
  const { ticks } = playback.replay;
  return (
    <>
      <div class="timeline-played" style={{ width: percent(playback, tick) }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={describe(playback, tick)}
        max={ticks}
        value={tick}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        onPointerMove={({ offsetX, currentTarget }) =>
          setPointed(clamp(offsetX / currentTarget.clientWidth, 0, 1) * ticks)
        }
        onPointerLeave={() => setPointed(null)}
      />
      {pointed !== null && (
        <span class="timeline-tip" style={{ '--at': percent(playback, pointed) }}>
          {describe(playback, pointed)}
        </span>
      )}
    </>
  );
}

export function Timeline(props: PlaybackProps) {
  return (
    <div class="timeline">
      <Markers {...props} />
      <Slider {...props} />
    </div>
  );
}
