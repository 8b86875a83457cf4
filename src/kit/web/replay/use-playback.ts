import { useCallback, useEffect, useState } from 'preact/hooks';
import { linkParameters, linkWords } from '../../api/text/links.ts';
import { Playback } from '../../client/index.ts';
import { readMoment } from '../../client/playback/playback-time.ts';
import type { World, WorldEvent } from '../../game/game.ts';
import type { Replay } from '../../match/replay.ts';
import { keepAwake } from '../browser/wake-lock.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import type { Chapter } from '../game/game-page.ts';
import { page, parts } from '../game/page.ts';
import type { Recording } from '../recording/recording.ts';
import { usePlayfield } from '../stage/use-playfield.ts';

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;
/** Any faster, and the effects run together into noise. */
const MAX_AUDIBLE_SPEED = 2;

export type ReplayPlayback = Playback<World, WorldEvent, Chapter>;

export interface PlaybackProps {
  playback: ReplayPlayback;
  feed: Feed;
}

/** Starts where the address says, behind the pilot that it names or else the best. */
function open(replay: Replay): ReplayPlayback {
  const query = location.search + location.hash;
  const playback = new Playback(page.game, replay, parts.chapter);
  const { crew } = replay;
  const wanted = linkWords(query).pilot?.toUpperCase();
  const named = crew.findIndex(({ pilotId }) => pilotId === wanted);
  const best = Math.max(...crew.map(({ score }) => score));
  playback.following = named >= 0 ? named : crew.findIndex(({ score }) => score === best);
  playback.seek(readMoment(playback.game, linkParameters(query).get('t') ?? ''));
  return playback;
}

/** Runs the playback's background work in short slices, between the page's other tasks. */
function useSlices({ playback, feed }: PlaybackProps): void {
  const busy = useFigures(feed, () => playback.busy);
  function slice() {
    const until = performance.now() + SLICE_MS;
    playback.work(() => performance.now() < until);
  }
  useEffect(() => {
    if (!busy) return;
    const timer = setInterval(slice);
    return () => clearInterval(timer);
  }, [busy]);
}

export function usePlayback({ replay, crew }: Recording) {
  const [playback] = useState(() => open(replay));
  const source = useCallback(
    (now: number) => {
      const frame = playback.frame(now);
      return parts.replayFrame?.(frame) ?? frame;
    },
    [playback],
  );
  const nameOfRun = (run: number) => crew[run]?.name;
  const picture = usePlayfield(replay.setup.ruleset, source, nameOfRun, (frame) =>
    page.sound?.hear(
      playback.speed > MAX_AUDIBLE_SPEED ? { ...frame, events: [], stalled: true } : frame,
    ),
  );
  useSlices({ playback, feed: picture.feed });

  const running = useFigures(picture.feed, () => playback.running);
  useEffect(() => {
    page.sound?.setScene(running ? 'match' : 'paused');
    return running ? keepAwake() : undefined;
  }, [running]);
  useEffect(() => () => page.sound?.setScene('menu'), []);

  return { playback, ...picture };
}
