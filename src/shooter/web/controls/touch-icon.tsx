import type { Lesson } from './lessons.ts';

const PATHS: Record<Lesson, string> = {
  move: 'M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  fire: 'M3 7h7m4 0h3M6 12h7m4 0h5M3 17h7m4 0h3',
  charge: 'M14 2L5 14h6l-1 8 9-12h-6z',
  weapon: 'M4 8h16l-4-4M20 16H4l4 4',
  force: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M21 7C17 1 8 2 5 6M21 17c-4 6-13 5-16 1M2 12h3',
  turn: 'M16 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0M19 11C18 2 6 2 5 14M2 11l3 4 4-3M9 20l4-2-4-2',
  core: 'M3 4l19 8-19 8 3-8zM10 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  upgrade: 'M12 2l9 5v10l-9 5-9-5V7zM8 13l4-4 4 4',
  gate: 'M13 12a4 10 0 1 0 8 0 4 10 0 1 0-8 0M2 12h14M7 8l4 4-4 4',
  rescue: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M12 7v10M7 12h10',
};

/** The picture on a touch button, which the instructions repeat. */
export function TouchIcon({ lesson }: { lesson: Lesson }) {
  return (
    <svg class={`touch-icon tint-${lesson}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[lesson]} />
    </svg>
  );
}
