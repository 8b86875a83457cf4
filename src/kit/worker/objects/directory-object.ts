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
import { WebhookSender } from './webhook-sender.ts';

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

/** Builds a job's parts at its first call, so that an object reads only the storage of its own job. */
function lazily<Parts>(build: () => Parts): () => Parts {
  let built: { parts: Parts } | undefined;
  return () => {
    built ??= { parts: build() };
    return built.parts;
  };
}

function openDirectory(storage: DurableObjectStorage, env: Env, game: HostedGame) {
  const shared = { now: Date.now, random: secureRandom, log, rooms: roomCalls(env) };
  const ports: Ports = { ...shared, storage: table(storage, 'listed:') };
  const listings = new Directory(ports);
  return {
    listings,
    seats: new QuickJoin(game, ports, listings),
    slots: new Slots({ ...shared, storage: table(storage, 'slot:') }, settingsOf(env)),
    occupied: new Occupied({ ...shared, storage: table(storage, 'occupied:') }),
  };
}

const openListCache = (env: Env) =>
  new ListCache({
    now: Date.now,
    browse: () => within<RoomListing[]>(CACHE_TIMEOUT_MS, directoryOf(env).browse(true)),
  });

function openWebhook(storage: DurableObjectStorage, env: Env, game: HostedGame) {
  const { WEBHOOK_URL } = settingsOf(env);
  return WEBHOOK_URL ? new WebhookSender(storage, env, game, WEBHOOK_URL) : null;
}

/**
 * One class does four jobs, so that none needs a binding that an operator's wrangler.toml lacks.
 * Each object does only one, which goes by the name that `stubs.ts` calls it by.
 */
export class DirectoryObject extends DurableObject<Env> implements DirectoryCalls {
  private readonly directory: () => ReturnType<typeof openDirectory>;
  private readonly cache: () => ListCache;
  private readonly guesses: () => Guesses;
  private readonly webhook: () => WebhookSender | null;

  constructor(state: DurableObjectState, env: Env, game: HostedGame) {
    super(state, env);
    const { storage } = state;
    this.directory = lazily(() => openDirectory(storage, env, game));
    this.cache = lazily(() => openListCache(env));
    this.guesses = lazily(() => new Guesses(table(storage, 'guessed:')));
    this.webhook = lazily(() => openWebhook(storage, env, game));
  }

  // The directory: public rooms, quick join, the slots for matches, and which rooms are occupied.

  ping(): void {
    this.directory();
  }

  list(code: string, listing: RoomListing | null, region?: Region): Promise<void> {
    return this.directory().listings.list(code, listing, region);
  }

  browse(withFull = false): Promise<RoomListing[]> {
    return this.directory().listings.browse(withFull);
  }

  quickJoin(request: SeatRequest): Promise<Placement> {
    return this.directory().seats.place(request);
  }

  claimSlot(code: string, claim: SlotClaim): Promise<MatchCap | 'granted'> {
    return this.directory().slots.claim(code, claim);
  }

  releaseSlot(code: string, matchId: string): void {
    this.directory().slots.release(code, matchId);
  }

  occupy(code: string, occupied: boolean): void {
    this.directory().occupied.note(code, occupied);
  }

  async liveRooms(): Promise<string[]> {
    const { listings, slots, occupied } = this.directory();
    const [seated] = await Promise.all([occupied.codes(), slots.reclaim()]);
    const listed = listings.all().map(({ code }) => code);
    return [...new Set([...slots.codes(), ...listed, ...seated])];
  }

  // A region's cache of the list.

  cachedList(withFull: boolean): Promise<RoomListing[]> {
    return this.cache().browse(withFull);
  }

  // The counter of wrong join codes.

  admitGuess(address: string, isRight: boolean): boolean {
    return this.guesses().admit(address, isRight, Date.now());
  }

  // The webhook's sender, which alone sets an alarm.

  async postNews(match?: EndedMatch): Promise<void> {
    await this.webhook()?.postNews(match);
  }

  override async alarm(): Promise<void> {
    await this.webhook()?.alarm();
  }
}
