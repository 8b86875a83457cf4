import { useCallback, useEffect } from 'preact/hooks';
import { linkParameters, linkWords } from '../../api/text/links.ts';
import { Playback } from '../../client/index.ts';
import { readMoment } from '../../client/playback/playback-time.ts';
import type { World, WorldEvent } from '../../game/game.ts';
import type { Replay } from '../../match/replay.ts';
import { useSlices } from '../browser/slices.ts';
import { keepAwake } from '../browser/wake-lock.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import type { Chapter } from '../game/game-page.ts';
import { page, parts } from '../game/page.ts';
import { bestRun, type Recording } from '../recording/recording.ts';
import { usePlayfield } from '../stage/use-playfield.ts';

/** Any faster, and the effects run together into noise. */
const MAX_AUDIBLE_SPEED = 2;

export type ReplayPlayback = Playback<World, WorldEvent, Chapter>;

export interface PlaybackProps {
  playback: ReplayPlayback;
  feed: Feed;
}

/** Starts where the address says, behind the pilot that it names or else the best. */
export function openPlayback(replay: Replay): ReplayPlayback {
  const query = location.search + location.hash;
  const playback = new Playback(page.game, replay, parts.chapter, parts.isDown);
  const { crew } = replay;
  const wanted = linkWords(query).pilot?.toUpperCase();
  const named = crew.findIndex(({ pilotId }) => pilotId === wanted);
  playback.following = named >= 0 ? named : bestRun(playback.game, replay);
  playback.seek(readMoment(playback.game, linkParameters(query).get('t') ?? ''));
  return playback;
}

export function usePlayback({ replay, crew }: Omit<Recording, 'match'>, playback: ReplayPlayback) {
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
  const busy = useFigures(picture.feed, () => playback.busy);
  useSlices(Boolean(busy), (hasTime) => playback.work(hasTime));

  const running = useFigures(picture.feed, () => playback.running);
  useEffect(() => {
    page.sound?.setScene(running ? 'match' : 'paused');
    return running ? keepAwake() : undefined;
  }, [running]);

  return { playback, ...picture };
}
