import type { Region } from '../../api/rooms.ts';
import type { Env } from './env.ts';
import { hostingRegion } from './regions.ts';

/** A hint counts only in the first call that a room ever gets. */
export const roomAt = (env: Env, code: string, region?: Region) =>
  env.ROOMS.get(env.ROOMS.idFromName(code), { locationHint: region && hostingRegion(region) });

export const directoryOf = (env: Env) => env.DIRECTORY.get(env.DIRECTORY.idFromName('directory'));

/** Where a region reads the list of rooms. Callers from nowhere known share eastern America's. */
export function listCacheIn(env: Env, region: Region = 'enam') {
  const locationHint = hostingRegion(region);
  return env.DIRECTORY.get(env.DIRECTORY.idFromName(`cache:${locationHint}`), { locationHint });
}

/** Apart from the directory, so that a flood of guesses holds up no match. */
export const guessCounter = (env: Env) => env.DIRECTORY.get(env.DIRECTORY.idFromName('guesses'));

export const webhookSenderOf = (env: Env) => env.DIRECTORY.get(env.DIRECTORY.idFromName('webhook'));

export const pilotAt = (env: Env, id: string) => env.PILOTS.get(env.PILOTS.idFromName(id));
