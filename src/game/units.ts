export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Lengths are integers in hundredths of a pixel. */
export const PIXEL = 100;

export const FIELD = { width: 1920 * PIXEL, height: 1080 * PIXEL } as const;
