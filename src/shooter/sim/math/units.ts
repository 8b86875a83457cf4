export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Lengths are integers in hundredths of a pixel. */
export const PIXEL = 100;

export const FIELD = { width: 1920 * PIXEL, height: 1080 * PIXEL } as const;

/** Game time in a second at 100% speed. Each tick lasts `speedPercent` of it. */
export const GAME_SECOND = 100 * TICKS_PER_SECOND;

export const MAX_HEALTH = 100;

/** Seconds as game time, for the tables of a ruleset. */
export function seconds(amount: number): number {
  return Math.round(amount * GAME_SECOND);
}

/** The length covered in some game time, at a speed in pixels a second. */
export function travel(speed: number, time: number): number {
  return ((speed * time * PIXEL) / GAME_SECOND) | 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Bits come as a pair. */
export const BITS = 2;

/** Rounded to the nearest whole number. */
export function percent(amount: number, percentage: number): number {
  return ((amount * percentage + 50) / 100) | 0;
}

/** How long something takes when done at `rate` percent of its usual pace. */
export function atRate(time: number, rate: number): number {
  return ((time * 100) / rate) | 0;
}
