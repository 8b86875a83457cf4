// Stands between the people who browse and the directory, so that a crowd asks it no more often than
// a few people do. There is one for each region, however many isolates the Worker runs in.
import type { RoomListing } from '../api/rooms.ts';

/** In a crowd, how long one answer of the directory serves everyone. */
export const CACHED_MS = 2000;
/** After a quiet spell this many reads go straight through, so a small server's list never lags. */
export const UNCACHED_BURST = 5;

export interface CachePorts {
  now(): number;
  /** The directory's list, with the full rooms. */
  browse(): Promise<RoomListing[]>;
}

export class ListCache {
  private readonly ports: CachePorts;
  /** A failure is shared like a list, since a directory in trouble needs the rest most. */
  private answer: Promise<RoomListing[]> = Promise.resolve([]);
  private asking = false;
  /** When the whole burst is available again. */
  private restedAt = 0;

  constructor(ports: CachePorts) {
    this.ports = ports;
  }

  async browse(withFull: boolean): Promise<RoomListing[]> {
    const now = this.ports.now();
    const restedAt = Math.max(this.restedAt, now) + CACHED_MS;
    if (!this.asking && restedAt - now <= UNCACHED_BURST * CACHED_MS) {
      this.restedAt = restedAt;
      this.asking = true;
      this.answer = this.ports.browse().finally(() => {
        this.asking = false;
      });
    }
    return (await this.answer).filter(({ freeSeats }) => withFull || freeSeats > 0);
  }
}
