import type { RoomListing, RoomOptions } from '../api/rooms.ts';

/** Calls to a room. Any of them may fail, and one that takes too long does. */
export interface Rooms {
  /** False if the code is taken. */
  create(code: string, options: RoomOptions): Promise<boolean>;
  hold(code: string, pilotId: string): Promise<boolean>;
  listing(code: string): Promise<RoomListing | null>;
}

/** What outlives hibernation. A listing does not: it changes often, and its room can repeat it. */
export interface Kept {
  /** Quick join opened it for a declared bot. */
  readonly forBots: boolean;
  /** Whom quick join has lately sent there. */
  sent: { pilotId: string; until: number }[];
}

export interface Ports {
  /** Milliseconds since the epoch. */
  now(): number;
  /** 32 unpredictable bits, unsigned. */
  random(): number;
  log(event: string, fields: Record<string, string>): void;
  readonly rooms: Rooms;
  /** One row for each room, under its code. */
  readonly storage: {
    list(): Iterable<[string, Kept]>;
    put(code: string, kept: Kept): void;
    delete(code: string): void;
  };
}
