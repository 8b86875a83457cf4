/** The keys a pilot can hold, as the bits that travel on the wire. */
export const Key = {
  up: 0x01,
  down: 0x02,
  left: 0x04,
  right: 0x08,
  fire: 0x10,
  nextWeapon: 0x20,
  previousWeapon: 0x40,
  charge: 0x80,
  force: 0x100,
} as const;

export const ALL_KEYS = 0x1ff;

/** Seats are numbered from 1, as players see them. */
export const SEATS = [1, 2, 3, 4] as const;

/** The most pilots that can pass through one match. */
export const MAX_RUNS = 32;

export type Command =
  /** The seat holds these keys from this tick on. */
  | { readonly type: 'keys'; readonly seat: number; readonly keys: number }
  /** A pilot takes an empty seat, holding no keys. A `run` seen before is that pilot coming back. */
  | { readonly type: 'join'; readonly seat: number; readonly run: number; readonly skin: number }
  /** The seat's ship leaves the field. Its run is kept. */
  | { readonly type: 'leave'; readonly seat: number };

/** What the pilots did on one tick: a line of the journal. Commands apply in order. */
export type Entry = readonly Command[];
