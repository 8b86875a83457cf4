/** The most pilots that can pass through one match. */
export const MAX_RUNS = 32;

/** A pilot picks one of this many looks, numbered from 1. The game decides what they are. */
export const SKINS = 6;

/** Seats count from 1. A run numbers the pilots of a match from 0, and stays with one through drops. */
export type Command =
  /** The seat holds these keys from this tick on. */
  | { readonly type: 'keys'; readonly seat: number; readonly keys: number }
  /** A pilot takes an empty seat, holding no keys. A `run` seen before is that pilot coming back. */
  | { readonly type: 'join'; readonly seat: number; readonly run: number; readonly skin: number }
  /** The seat's pilot leaves the world. Their run is kept. */
  | { readonly type: 'leave'; readonly seat: number };

/** What the pilots did on one tick: a line of the journal. Commands apply in order. */
export type Entry = readonly Command[];
