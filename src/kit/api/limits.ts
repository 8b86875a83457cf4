import './jitless.ts';
import * as z from 'zod';
import { wholeNumber } from './fields.ts';

/** A variable without the spaces and quotes that were typed around it. An empty one is not set. */
export const typedValue = (value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/^[\s'"]+|[\s'"]+$/g, '') || undefined : value;

/** Thousands may be grouped, as they are in the docs. */
function typedNumber(typed: unknown): unknown {
  const value = typedValue(typed);
  const isNumber = typeof value === 'string' && /^\d+$|^\d{1,3}([,_\s]\d{3})+$/.test(value);
  return isNumber ? Number(value.replace(/\D/g, '')) : value;
}

/** A whole number that an operator may set. */
export const variable = (fallback: number, min: number, max: number) =>
  z.preprocess(typedNumber, z._default(wholeNumber(min, max), fallback));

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
  ADMIN_CALLS_PER_MINUTE: 'admin calls',
  READS_PER_MINUTE: 'requests',
} as const;
export type AddressLimit = keyof typeof ADDRESS_LIMITS;

/** The bindings' period. They do not tell when a window ends, so this is also the wait. */
export const WINDOW_SECONDS = 60;

/** What a host is told when a match cannot start, by the variable that is in the way. */
export const MATCH_CAPS = {
  MAX_MATCHES: 'The server is busy with as many matches as it can run. Try again in a few minutes',
  MAX_MATCHES_PER_ADDRESS:
    'Your network already has as many matches running as it may. Try again when one ends',
} as const;
export type MatchCap = keyof typeof MATCH_CAPS;

/** A room's request to run a match. `address` is a hash of the address of the host who started it. */
export interface SlotClaim {
  readonly matchId: string;
  readonly address: string;
}
