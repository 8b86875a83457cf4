import type { Region } from '../../api/rooms.ts';

/** A continent's western region, and where there are two, the longitude at which the other begins. */
const CONTINENTS = new Map<unknown, readonly [Region] | readonly [Region, number, Region]>([
  ['NA', ['wnam', -100, 'enam']],
  ['EU', ['weur', 15, 'eeur']],
  ['AS', ['me', 62, 'apac']],
  ['SA', ['sam']],
  ['AF', ['afr']],
  ['OC', ['oc']],
]);

/** The region nearest to a caller, from what Cloudflare says of their request. */
export function regionNear(caller?: Record<string, unknown>) {
  const regions = CONTINENTS.get(caller?.continent);
  if (regions?.length !== 3) return regions?.[0];
  const [west, border, east] = regions;
  return Number(caller?.longitude ?? border) < border ? west : east;
}

/** Cloudflare accepts these hints but hosts no objects there, and does not say where it goes instead. */
const NEAREST_HOST: Partial<Record<Region, Region>> = { sam: 'enam', afr: 'weur', me: 'eeur' };

export const hostingRegion = (region: Region): Region => NEAREST_HOST[region] ?? region;
