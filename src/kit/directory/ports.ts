import type { Region, RoomListing, RoomOptions } from '../api/rooms.ts';

/** Calls to a room. Any of them may fail, and one that takes too long does. */
export interface Rooms {
  /** False if the code is taken. */
  create(code: string, options: RoomOptions, region?: Region): Promise<boolean>;
  /** False if it has no seat for the pilot, has anyone in `avoid`, or has just seen the pilot leave. */
  hold(code: string, pilotId: string, avoid: string[]): Promise<boolean>;
  listing(code: string): Promise<RoomListing | null>;
  /** Whether it has a match that counts against the cap, or is about to. */
  needsSlot(code: string): Promise<boolean>;
  occupied(code: string): Promise<boolean>;
}

/** One row for each room, under its code. */
export interface Table<Row> {
  list(): Iterable<[string, Row]>;
  put(code: string, row: Row): void;
  delete(code: string): void;
}

/** What outlives hibernation. A listing does not: it changes often, and its room can repeat it. */
export interface StoredRoom {
  /** Quick join opened it for a declared bot. */
  readonly forBots: boolean;
  /** Where it was opened, if that is known. */
  readonly region?: Region;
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
  readonly storage: Table<StoredRoom>;
}
