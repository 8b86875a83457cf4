// What `edgewing doctor` cannot measure from outside. None of it is about a pilot or a secret.
import './jitless.ts';
import * as z from 'zod/mini';

/** How often the server tries its strictest rate limit. A window may end halfway through. */
export const LIMIT_TRIES = 25;

/** The answer to `GET /api/diagnostics`. */
export const diagnostics = z.object({
  /** `proxied` if the request has passed through another address than the one that is counted. */
  address: z.enum(['direct', 'proxied', 'missing']),
  /** The region nearest to the caller, if Cloudflare says where they are. */
  region: z.nullable(z.string()),
  /** Rate-limit bindings that the configuration lacks. */
  missingLimits: z.array(z.string()),
  /** How many tries under a throwaway key `RECOVERIES_PER_MINUTE` allowed. Null if it allowed all. */
  limitedAfter: z.nullable(z.int()),
  /** The variables that an ignored name resembles. */
  misspelt: z.array(z.string()),
  /** The database holds rows that the hourly sweep should have cleared a day ago. */
  sweepOverdue: z.boolean(),
  databaseMs: z.number(),
  emptyRoomSeconds: z.int(),
});
export type Diagnostics = z.infer<typeof diagnostics>;

/** The answer to `GET /api/rooms/:code/diagnostics`. It covers the time since `loadedAtMs`. */
export const roomDiagnostics = z.object({
  /** When the room's object was put in memory. It changes with each hibernation and reset. */
  loadedAtMs: z.number(),
  /** How many sockets were already open then. */
  restoredSockets: z.int(),
  /** How late its latest alarms came. One that is still awaited counts as late as it is so far. */
  alarmsLateMs: z.array(z.number()),
  /** Whether the runtime tells how much is queued for a socket. */
  seesBacklog: z.boolean(),
});
export type RoomDiagnostics = z.infer<typeof roomDiagnostics>;
