import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../../shooter/client/frame.ts';
import type { RoomProps } from '../members/room-props.ts';

/** Everything that wants to see each frame of the match. */
export type Feed = Set<(frame: Frame) => void>;

export interface MatchProps extends RoomProps {
  feed: Feed;
}

export function useFrames(feed: Feed, listener: (frame: Frame) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (frame: Frame) => latest.current(frame);
    feed.add(relay);
    return () => void feed.delete(relay);
  }, [feed]);
}

/**
 * What `read` copies out of each frame, or null before the first. The caller alone renders again,
 * and only when those figures change.
 */
export function useFigures<T>(feed: Feed, read: (frame: Frame) => T): T | null {
  const [figures, setFigures] = useState<T | null>(null);
  const shown = useRef('');
  useFrames(feed, (frame) => {
    const latest = read(frame);
    const printed = JSON.stringify(latest);
    if (printed !== shown.current) setFigures(latest);
    shown.current = printed;
  });
  return figures;
}
