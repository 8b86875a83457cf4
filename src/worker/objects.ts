import type { Env } from './env.ts';

export const roomAt = (env: Env, code: string) => env.ROOMS.get(env.ROOMS.idFromName(code));

export const directoryOf = (env: Env) => env.DIRECTORY.get(env.DIRECTORY.idFromName('directory'));

export const pilotAt = (env: Env, id: string) => env.PILOTS.get(env.PILOTS.idFromName(id));
