import type { RoomObject } from './room-object.ts';

/** The bindings and variables of wrangler.toml. */
export interface Env {
  DB: D1Database;
  ROOMS: DurableObjectNamespace<RoomObject>;
  ASSETS: Fetcher;
  TICKS_PER_ALARM?: string | number;
}
