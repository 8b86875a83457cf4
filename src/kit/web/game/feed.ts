import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../client/index.ts';

/** Everything that wants to see each frame of the match. */
export type Feed<F = Frame> = Set<(frame: F) => void>;

export function useFrames<F>(feed: Feed<F>, listener: (frame: F) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (frame: F) => latest.current(frame);
    feed.add(relay);
    return () => void feed.delete(relay);
  }, [feed]);
}

/**
 * What `read` copies out of each frame, or null before the first. The caller alone renders again,
 * and only when those figures change.
 */
export function useFigures<F, T>(feed: Feed<F>, read: (frame: F) => T): T | null {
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
