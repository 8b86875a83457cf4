import { DurableObject } from 'cloudflare:workers';
import type { RoomListing } from '../api/rooms.ts';
import { Directory } from '../directory/directory.ts';
import type { Ports } from '../directory/ports.ts';
import { type Placement, QuickJoin, type Seeker } from '../directory/quick-join.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { roomAt } from './objects.ts';
import { secureRandom } from './random.ts';
import { within } from './within.ts';

/** One stuck room must not hold up the list. */
const CHECK_PATIENCE_MS = 2000;
/** Longer, since giving up on a room that is merely slow splits a crew. */
const SEAT_PATIENCE_MS = 5000;

/** Hosts the one Directory. It sets no alarm, so it costs nothing between calls. */
export class DirectoryObject extends DurableObject<Env> {
  private readonly directory: Directory;
  private readonly seats: QuickJoin;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    const ports: Ports = {
      now: Date.now,
      random: secureRandom,
      log,
      storage: state.storage.kv,
      rooms: {
        create: (code, options) =>
          within(SEAT_PATIENCE_MS, roomAt(env, code).create(code, options)),
        hold: (code, pilotId) => within(SEAT_PATIENCE_MS, roomAt(env, code).hold(pilotId)),
        listing: (code) =>
          within<RoomListing | null>(CHECK_PATIENCE_MS, roomAt(env, code).listing()),
      },
    };
    this.directory = new Directory(ports);
    this.seats = new QuickJoin(ports, this.directory);
  }

  list(code: string, listing: RoomListing | null): Promise<void> {
    return this.directory.list(code, listing);
  }

  browse(): Promise<RoomListing[]> {
    return this.directory.browse();
  }

  quickJoin(seeker: Seeker): Promise<Placement> {
    return this.seats.place(seeker);
  }
}
