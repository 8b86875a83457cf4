import type { Context } from 'hono';
import { convertIPv4BinaryToString, convertIPv6ToBinary } from 'hono/utils/ipaddr';
import { ADDRESS_LIMITS, type AddressLimit, WINDOW_SECONDS } from '../../api/limits.ts';
import { hashToken } from '../../store/pilots/tokens.ts';
import type { App } from '../platform/env.ts';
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

/** Counts one against the caller's address. */
export async function withinLimit(c: Context<App>, limit: AddressLimit): Promise<boolean> {
  return (await c.env[limit].limit({ key: callerOf(c) })).success;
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
