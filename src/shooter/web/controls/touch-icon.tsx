import type { Lesson } from './lessons.ts';

const PATHS: Record<Lesson, string> = {
  move: 'M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  fire: 'M3 7h7m4 0h3M6 12h7m4 0h5M3 17h7m4 0h3',
  charge: 'M14 2L5 14h6l-1 8 9-12h-6z',
  weapon: 'M4 8h16l-4-4M20 16H4l4 4',
  force: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M21 7C17 1 8 2 5 6M21 17c-4 6-13 5-16 1M2 12h3',
};

/** The picture on a touch button, which the instructions repeat. */
export function TouchIcon({ lesson }: { lesson: Lesson }) {
  return (
    <svg class={`touch-icon tint-${lesson}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[lesson]} />
    </svg>
  );
}
