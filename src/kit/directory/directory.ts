// The public rooms, as last heard of. A room has the last word on itself: what it sends may be lost
// or overtaken, so anything old or doubtful is checked with it when somebody wants to know.
import {
  MAX_LISTED_FULL_ROOMS,
  MAX_LISTED_ROOMS,
  type Phase,
  type Region,
  type RoomListing,
} from '../api/rooms.ts';
import type { Ports, StoredRoom } from './ports.ts';

/** A listing this old is checked by the next read, if it is among those shown. */
export const FRESH_MS = 20_000;
/** The same for the rest, which are checked only to find rooms whose news was lost. */
export const UNSHOWN_FRESH_MS = 300_000;
/** A listing this old is not shown, even though its turn to be checked has not come. */
const SHOWN_MS = 60_000;
export const CHECKS_PER_READ = 32;
export const MAX_ROOMS = 10_000;

export interface Entry {
  readonly code: string;
  readonly stored: StoredRoom;
  /** Null after a wake, and while the room does not answer. */
  listing: RoomListing | null;
  heardAt: number;
  /** The listing is the directory's own guess, and the room has yet to confirm it. */
  stale: boolean;
  /** The free seats that the room last told of. `listing` also counts those who are `asking`. */
  seatsHeard: number;
  /** Quick joins that are waiting for this room's answer, by pilot. */
  readonly asking: Map<string, Promise<unknown>>;
  /** While quick join is creating the room: whether it did. */
  opening?: Promise<boolean>;
}

/** Results lead back to the lobby, and nobody wants to arrive in a pause. */
const JOIN_ORDER: Record<Phase, number> = {
  lobby: 0,
  results: 1,
  countdown: 2,
  playing: 3,
  paused: 4,
};

const bestFirst = (a: RoomListing, b: RoomListing) =>
  JOIN_ORDER[a.phase] - JOIN_ORDER[b.phase] || a.freeSeats - b.freeSeats;

/** A spectator wants the opposite: something to see. */
const WATCH_ORDER: Record<Phase, number> = {
  playing: 0,
  countdown: 1,
  paused: 2,
  results: 3,
  lobby: 4,
};

const newEntry = (code: string, stored: StoredRoom, heardAt: number): Entry => ({
  code,
  stored,
  listing: null,
  heardAt,
  stale: false,
  seatsHeard: 0,
  asking: new Map(),
});

const isFull = (entry: Entry): entry is Entry & { listing: RoomListing } =>
  entry.listing?.freeSeats === 0;

const hasSeat = (entry: Entry): entry is Entry & { listing: RoomListing } =>
  (entry.listing?.freeSeats ?? 0) > 0;

export class Directory {
  private readonly ports: Ports;
  private readonly entries = new Map<string, Entry>();
  private round: Promise<unknown> | null = null;

  constructor(ports: Ports) {
    this.ports = ports;
    for (const [code, stored] of ports.storage.list()) {
      this.entries.set(code, newEntry(code, stored, 0));
    }
  }

  /** A room reports its listing, or with null that it has none. */
  async list(code: string, listing: RoomListing | null, region?: Region): Promise<void> {
    const entry = this.entries.get(code);
    if (listing) return this.hear(entry ?? this.add(code, false, region), listing);
    if (!entry) return;
    // If this overtook a newer listing, forgetting the room would hide it for as long as it sleeps.
    this.hear(entry, null);
    this.markStale(entry);
    if (entry.asking.size === 0) await this.check(entry);
  }

  /** What the room browser shows. Full rooms come last, and crowd out none that has a seat. */
  async browse(withFull = false): Promise<RoomListing[]> {
    await this.refresh();
    const since = this.ports.now() - SHOWN_MS;
    const shown = ({ heardAt, opening }: Entry) => heardAt > since && !opening;
    const open = this.withSeats().filter(shown).slice(0, MAX_LISTED_ROOMS);
    const full = withFull ? this.full().filter(shown).slice(0, MAX_LISTED_FULL_ROOMS) : [];
    return [...open, ...full].map(({ listing }) => listing);
  }

  /** Checks the rooms that are due, those worth showing first. Reads that overlap share a round. */
  async refresh(): Promise<void> {
    this.round ??= Promise.all(this.due().map((entry) => this.check(entry))).finally(() => {
      this.round = null;
    });
    await this.round;
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  /** Best first. */
  withSeats() {
    return this.all()
      .filter(hasSeat)
      .sort((a, b) => bestFirst(a.listing, b.listing));
  }

  has(code: string): boolean {
    return this.entries.has(code);
  }

  add(code: string, forBots: boolean, region?: Region): Entry {
    const [oldest] = this.entries.size >= MAX_ROOMS ? this.oldestFirst() : [];
    if (oldest) this.remove(oldest);
    const entry = newEntry(code, { forBots, region, sent: [] }, this.ports.now());
    this.entries.set(code, entry);
    this.save(entry);
    return entry;
  }

  save(entry: Entry): void {
    if (this.entries.get(entry.code) === entry) this.ports.storage.put(entry.code, entry.stored);
  }

  remove(entry: Entry): void {
    if (this.entries.get(entry.code) !== entry) return;
    this.entries.delete(entry.code);
    this.ports.storage.delete(entry.code);
  }

  /** Has the next read check this room, unless it speaks first. */
  markStale(entry: Entry): void {
    entry.heardAt = this.ports.now() - FRESH_MS;
    entry.stale = true;
  }

  hear(entry: Entry, listing: RoomListing | null): void {
    // The room has yet to count the pilots who are being sent to it.
    const left = entry.asking.size > 0 ? entry.listing?.freeSeats : undefined;
    const behind = listing && left !== undefined && left < listing.freeSeats;
    entry.listing = behind ? { ...listing, freeSeats: left } : listing;
    entry.seatsHeard = listing?.freeSeats ?? 0;
    entry.heardAt = this.ports.now();
    entry.stale = false;
    if (behind) this.markStale(entry);
  }

  /**
   * The room has turned a pilot away, perhaps for a reason of that pilot's own. So the seat that was
   * `counted` as theirs is free again, unless the room now says otherwise.
   */
  async refused(entry: Entry, counted: boolean): Promise<void> {
    const { listing, seatsHeard } = entry;
    if (listing && counted) {
      entry.listing = { ...listing, freeSeats: Math.min(listing.freeSeats + 1, seatsHeard) };
    }
    if (entry.asking.size === 0) await this.check(entry);
  }

  private due(): Entry[] {
    const now = this.ports.now();
    const shown = new Set<Entry>([
      ...this.withSeats().slice(0, MAX_LISTED_ROOMS),
      ...this.full().slice(0, MAX_LISTED_FULL_ROOMS),
    ]);
    const trustedMs = (entry: Entry) =>
      shown.has(entry) || entry.stale || !entry.listing ? FRESH_MS : UNSHOWN_FRESH_MS;
    return [...new Set([...[...shown].filter(hasSeat), ...this.oldestFirst()])]
      .filter((entry) => entry.heardAt <= now - trustedMs(entry) && entry.asking.size === 0)
      .slice(0, CHECKS_PER_READ);
  }

  private full() {
    return this.all()
      .filter(isFull)
      .sort((a, b) => WATCH_ORDER[a.listing.phase] - WATCH_ORDER[b.listing.phase]);
  }

  private oldestFirst(): Entry[] {
    return this.all().sort((a, b) => a.heardAt - b.heardAt);
  }

  private async check(entry: Entry): Promise<void> {
    const before = entry.listing;
    const answer = await this.ports.rooms.listing(entry.code).catch((error) => {
      this.ports.log('room_check_failed', { room: entry.code, error: String(error) });
    });
    // Whatever came in meanwhile may be newer than this answer.
    if (entry.listing !== before || entry.asking.size > 0) return;
    if (answer === null) this.remove(entry);
    else this.hear(entry, answer ?? null);
  }
}
