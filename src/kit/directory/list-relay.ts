// Stands between the people who browse and the directory, so that a crowd asks it no more often than
// one person could. There is one for each region, however many isolates the Worker runs in.
import type { RoomListing } from '../api/rooms.ts';

/** How long one answer of the directory serves everyone. */
export const RELAYED_MS = 2000;

export interface RelayPorts {
  now(): number;
  /** The directory's list, with the full rooms. */
  browse(): Promise<RoomListing[]>;
}

export class ListRelay {
  private readonly ports: RelayPorts;
  private answer: Promise<RoomListing[]> | null = null;
  private expiresAt = 0;

  constructor(ports: RelayPorts) {
    this.ports = ports;
  }

  async browse(withFull: boolean): Promise<RoomListing[]> {
    if (!this.answer || this.ports.now() >= this.expiresAt) this.answer = this.ask();
    return (await this.answer).filter(({ freeSeats }) => withFull || freeSeats > 0);
  }

  /** A failure is kept as long as a list, since a directory in trouble needs the rest most. */
  private ask(): Promise<RoomListing[]> {
    this.expiresAt = Number.POSITIVE_INFINITY;
    return this.ports.browse().finally(() => {
      this.expiresAt = this.ports.now() + RELAYED_MS;
    });
  }
}
