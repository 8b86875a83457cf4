import type { Context } from 'hono';
import { convertIPv4BinaryToString, convertIPv6ToBinary } from 'hono/utils/ipaddr';
import { ADDRESS_LIMITS, type AddressLimit, WINDOW_SECONDS } from '../../api/limits.ts';
import { hashToken } from '../../store/pilots/tokens.ts';
import type { App } from '../platform/env.ts';
import { secureRandom } from '../platform/random.ts';
import { settingsOf } from '../platform/settings.ts';
import { Refusal } from './refusal.ts';

const IPV4_IN_IPV6 = 0xffffn;

/** An IPv6 subscriber can pick any address in a /64, so all of them count as one. */
function networkOf(address: string): string {
  if (!address.includes(':')) return address;
  const bits = convertIPv6ToBinary(address);
  if (bits >> 32n === IPV4_IN_IPV6) return convertIPv4BinaryToString(bits & 0xffff_ffffn);
  return `${(bits >> 64n).toString(16)}/64`;
}

// Cloudflare writes this header itself, so a caller cannot choose it.
const callerOf = (c: Context<App>) => networkOf(c.req.header('CF-Connecting-IP') ?? '');

/** What is stored in place of the caller's address. An object's id salts it for this deployment. */
export const addressHash = (c: Context<App>): Promise<string> =>
  hashToken(`${c.env.DIRECTORY.idFromName('addresses')} ${callerOf(c)}`);

/** How many people the bindings' own figures are ample for. */
const PEOPLE_PER_SHARE = 10;
const MAX_SHARES_TRIED = 10;

/** These grow with `PEOPLE_PER_ADDRESS`. A limit on guessing a secret must never be among them. */
const FOR_A_CROWD = new Set<AddressLimit>([
  'NEW_PILOTS_PER_MINUTE',
  'NEW_ROOMS_PER_MINUTE',
  'QUICK_JOINS_PER_MINUTE',
  'INVITE_LOOKUPS_PER_MINUTE',
  'PILOT_CHANGES_PER_MINUTE',
  'READS_PER_MINUTE',
]);

/**
 * Counts one against the caller's address. No variable can change a binding's figure, so a crowd
 * gets several keys, each with a whole share, and a call may use any that has some left.
 */
export async function withinLimit(c: Context<App>, limit: AddressLimit): Promise<boolean> {
  const people = FOR_A_CROWD.has(limit) ? settingsOf(c.env).PEOPLE_PER_ADDRESS : 0;
  const shares = Math.max(1, Math.ceil(people / PEOPLE_PER_SHARE));
  const first = secureRandom();
  for (let tried = 0; tried < Math.min(shares, MAX_SHARES_TRIED); tried++) {
    const share = (first + tried) % shares;
    const key = share === 0 ? callerOf(c) : `${callerOf(c)} ${share}`;
    if ((await c.env[limit].limit({ key })).success) return true;
  }
  return false;
}

export const overLimit = (limit: AddressLimit) =>
  new Refusal(
    'rate_limited',
    `Too many ${ADDRESS_LIMITS[limit]} have come from your network. Wait a minute, then try again.`,
    { 'Retry-After': String(WINDOW_SECONDS) },
  );

export async function requireWithinLimit(c: Context<App>, limit: AddressLimit): Promise<void> {
  if (!(await withinLimit(c, limit))) throw overLimit(limit);
}
