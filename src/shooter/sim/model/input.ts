export { type Command, type Entry, MAX_RUNS } from '../../../kit/index.ts';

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
