import { clamp } from '../clamp.ts';

// How ticks and timing travel in the input stream's small fields.

/** A tick, as it travels in a u16. */
export const wrapTick = (tick: number): number => tick & 0xffff;

/** The tick nearest to `near` that wraps to `wrapped`. */
export const unwrapTick = (wrapped: number, near: number): number =>
  near + (((wrapped - near) << 16) >> 16);

const MARGIN_UNIT_MS = 4;
export const MAX_MARGIN_MS = 127 * MARGIN_UNIT_MS;
const NO_MARGIN = -128;

/** How early a seat's tightest message came, in an i8. Null means that none came. */
export const packMargin = (ms: number | null): number =>
  ms === null ? NO_MARGIN : clamp(Math.floor(ms / MARGIN_UNIT_MS), -127, 127);

export const unpackMargin = (packed: number): number | null =>
  packed === NO_MARGIN ? null : packed * MARGIN_UNIT_MS;
