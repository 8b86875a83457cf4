import { useEffect, useRef } from 'preact/hooks';

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;

/** Gives a function that says whether any of the next `ms` are left. */
export function timeLimit(ms: number): () => boolean {
  const until = performance.now() + ms;
  return () => performance.now() < until;
}

/** While `busy`, runs background work in short slices, between the page's other tasks. */
export function useSlices(busy: boolean, work: (hasTime: () => boolean) => void): void {
  const latest = useRef(work);
  latest.current = work;
  useEffect(() => {
    if (!busy) return;
    const timer = setInterval(() => latest.current(timeLimit(SLICE_MS)));
    return () => clearInterval(timer);
  }, [busy]);
}
