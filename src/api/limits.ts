import './jitless.ts';
import * as z from 'zod';

/** A whole number that an operator may set. */
export const variable = (fallback: number, min: number, max: number) =>
  z.coerce.number().int().min(min).max(max).default(fallback);

/** The Worker's variables, under the names that an operator sets. */
export const httpSettings = z.object({
  MAX_BODY_BYTES: variable(4096, 512, 65_536),
});

/** What one address may do only so often, by the rate-limit binding that holds the figure. */
export const ADDRESS_LIMITS = {
  NEW_PILOTS_PER_MINUTE: 'new pilots',
  NEW_ROOMS_PER_MINUTE: 'new rooms',
  QUICK_JOINS_PER_MINUTE: 'quick joins',
  INVITE_LOOKUPS_PER_MINUTE: 'invite links',
  PILOT_CHANGES_PER_MINUTE: 'changes to pilots',
  RECOVERIES_PER_MINUTE: 'recovery codes',
  READS_PER_MINUTE: 'requests',
} as const;
export type AddressLimit = keyof typeof ADDRESS_LIMITS;

/** The bindings' period. They do not tell when a window ends, so this is also the wait. */
export const WINDOW_SECONDS = 60;
