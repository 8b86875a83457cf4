import type { AddressLimit } from '../../api/limits.ts';
import type { DirectoryObject } from '../objects/directory-object.ts';
import type { PilotObject } from '../objects/pilot-object.ts';
import type { RoomObject } from '../objects/room-object.ts';

/** The bindings of wrangler.toml. Its variables are read with `settingsOf`. */
export interface Env extends Record<AddressLimit, RateLimit> {
  DB: D1Database;
  ROOMS: DurableObjectNamespace<RoomObject>;
  DIRECTORY: DurableObjectNamespace<DirectoryObject>;
  PILOTS: DurableObjectNamespace<PilotObject>;
  ASSETS: Fetcher;
}

/** What every route is given. */
export interface App {
  Bindings: Env;
  Variables: { body?: string };
}
