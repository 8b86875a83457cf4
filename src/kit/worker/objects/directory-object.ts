import { DurableObject } from 'cloudflare:workers';
import type { MatchCap, SlotClaim } from '../../api/limits.ts';
import type { Region, RoomListing } from '../../api/rooms.ts';
import { Directory } from '../../directory/directory.ts';
import { Guesses } from '../../directory/guesses.ts';
import { ListCache } from '../../directory/list-cache.ts';
import { Occupied } from '../../directory/occupied.ts';
import type { Ports, Rooms, Table } from '../../directory/ports.ts';
import { type Placement, QuickJoin, type SeatRequest } from '../../directory/quick-join.ts';
import { Slots } from '../../directory/slots.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import type { DirectoryCalls, EndedMatch, Env } from '../platform/env.ts';
import { log } from '../platform/log.ts';
import { secureRandom } from '../platform/random.ts';
import { settingsOf } from '../platform/settings.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';
import { within } from '../platform/timeouts.ts';
import { Announcer } from './announcer.ts';

/** One stuck room must not hold up the list. */
const CHECK_TIMEOUT_MS = 2000;
/** Longer, since giving up on a room that is merely slow splits a crew. */
const SEAT_TIMEOUT_MS = 5000;
/** A whole region waits on a cache's one call, so a lost one must end. */
const CACHE_TIMEOUT_MS = 10_000;

function roomCalls(env: Env): Rooms {
  return {
    create: (code, options, region) =>
      within(SEAT_TIMEOUT_MS, roomAt(env, code, region).create(code, options, region)),
    hold: (code, pilotId, avoid) => within(SEAT_TIMEOUT_MS, roomAt(env, code).hold(pilotId, avoid)),
    listing: (code) => within<RoomListing | null>(CHECK_TIMEOUT_MS, roomAt(env, code).listing()),
    needsSlot: (code) => within(CHECK_TIMEOUT_MS, roomAt(env, code).needsSlot()),
    occupied: (code) => within(CHECK_TIMEOUT_MS, roomAt(env, code).occupied()),
  };
}

function table<Row>({ kv }: DurableObjectStorage, prefix: string): Table<Row> {
  return {
    list: () =>
      Array.from(kv.list<Row>({ prefix }), ([key, row]) => [key.slice(prefix.length), row]),
    put: (code, row) => kv.put(prefix + code, row),
    delete: (code) => void kv.delete(prefix + code),
  };
}

/**
 * Hosts the one Directory. Under other names it is only a region's cache of the list, the counter of
 * wrong join codes, or the webhook's announcer, which so need no bindings. Only that one sets an alarm.
 */
export class DirectoryObject extends DurableObject<Env> implements DirectoryCalls {
  private readonly directory: Directory;
  private readonly seats: QuickJoin;
  private readonly slots: Slots;
  private readonly occupied: Occupied;
  private readonly cache: ListCache;
  private readonly announcer?: Announcer;
  private guesses?: Guesses;

  constructor(state: DurableObjectState, env: Env, game: HostedGame) {
    super(state, env);
    const shared = { now: Date.now, random: secureRandom, log, rooms: roomCalls(env) };
    const ports: Ports = { ...shared, storage: table(state.storage, 'listed:') };
    this.slots = new Slots({ ...shared, storage: table(state.storage, 'slot:') }, settingsOf(env));
    this.occupied = new Occupied({ ...shared, storage: table(state.storage, 'occupied:') });
    this.directory = new Directory(ports);
    this.seats = new QuickJoin(game, ports, this.directory);
    this.cache = new ListCache({
      now: Date.now,
      browse: () => within<RoomListing[]>(CACHE_TIMEOUT_MS, directoryOf(env).browse(true)),
    });
    const { WEBHOOK_URL } = settingsOf(env);
    if (WEBHOOK_URL) this.announcer = new Announcer(state.storage, env, game, WEBHOOK_URL);
  }

  list(code: string, listing: RoomListing | null, region?: Region): Promise<void> {
    return this.directory.list(code, listing, region);
  }

  ping(): void {}

  browse(withFull = false): Promise<RoomListing[]> {
    return this.directory.browse(withFull);
  }

  cachedList(withFull: boolean): Promise<RoomListing[]> {
    return this.cache.browse(withFull);
  }

  admitGuess(address: string, isRight: boolean): boolean {
    this.guesses ??= new Guesses(table(this.ctx.storage, 'guessed:'));
    return this.guesses.admit(address, isRight, Date.now());
  }

  async announce(match?: EndedMatch): Promise<void> {
    await this.announcer?.announce(match);
  }

  override async alarm(): Promise<void> {
    await this.announcer?.alarm();
  }

  quickJoin(request: SeatRequest): Promise<Placement> {
    return this.seats.place(request);
  }

  claimSlot(code: string, claim: SlotClaim): Promise<MatchCap | 'granted'> {
    return this.slots.claim(code, claim);
  }

  releaseSlot(code: string, matchId: string): void {
    this.slots.release(code, matchId);
  }

  occupy(code: string, occupied: boolean): void {
    this.occupied.note(code, occupied);
  }

  async liveRooms(): Promise<string[]> {
    const [occupied] = await Promise.all([this.occupied.codes(), this.slots.reclaim()]);
    const listed = this.directory.all().map(({ code }) => code);
    return [...new Set([...this.slots.codes(), ...listed, ...occupied])];
  }
}
