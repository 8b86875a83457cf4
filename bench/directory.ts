// What the one directory takes in the busiest hour of a large day. Its classes are the real ones.
// The rooms around it only count seats and go through their phases.
import { hasMatch, type Phase, type Region, type RoomListing } from '../src/kit/api/rooms.ts';
import { Directory, MAX_ROOMS } from '../src/kit/directory/directory.ts';
import { ListCache } from '../src/kit/directory/list-cache.ts';
import { Occupied } from '../src/kit/directory/occupied.ts';
import type { Rooms, Table } from '../src/kit/directory/ports.ts';
import { QuickJoin } from '../src/kit/directory/quick-join.ts';
import { directorySettings, MOST_MATCHES } from '../src/kit/directory/settings.ts';
import { Slots } from '../src/kit/directory/slots.ts';
import { shooter } from '../src/shooter/game.ts';
import { seededRandom } from '../test/sim/clock.ts';
import { mean, printTable } from './figures.ts';

const SEED = 1;
/** A tenth of a day's 100,000. */
const PLAYERS_AN_HOUR = 10_000;
const STAY_MINUTES = { least: 10, most: 50 };
/** Each player, and as many again who do not play, watches the list for two minutes. */
const READS_A_SECOND = (PLAYERS_AN_HOUR * 2 * 12) / 3600;
const LOST_LISTINGS = 0.01;
/** Those that host objects, and so have a cache. Players are spread evenly over them. */
const REGIONS: Region[] = ['wnam', 'enam', 'weur', 'eeur', 'apac', 'oc'];
/** Eight matches an hour. */
const CYCLE: [Phase, seconds: number][] = [
  ['lobby', 20],
  ['countdown', 3],
  ['playing', 412],
  ['results', 15],
];
const WARM_UP_SECONDS = STAY_MINUTES.most * 60 + 300;
const MEASURED_SECONDS = 120;
const OBJECT_LIMIT = 1000;

interface Load {
  readonly name: string;
  /** The share of players who use quick join. The others each open a public room. */
  readonly quick: number;
  readonly reads: number;
  readonly caches: boolean;
}

const usual = { quick: 0.5, reads: READS_A_SECOND, caches: true };
const LOADS: Load[] = [
  { ...usual, name: 'Without caches', caches: false },
  { ...usual, name: 'With caches' },
  { ...usual, name: '10 times the browsing', reads: READS_A_SECOND * 10 },
  { ...usual, name: 'Everyone in a room of their own', quick: 0 },
];

interface SimRoom {
  readonly code: string;
  readonly region?: Region;
  /** When each pilot leaves. */
  crew: number[];
  step: number;
  nextStepAt: number;
  /** As the directory was last told. */
  told: { players: number; phase: Phase };
}

const newCounts = () => ({ reads: 0, others: 0, checks: 0, seating: 0, rows: 0 });

async function simulate({ quick, reads, caches }: Load) {
  const random = seededRandom(SEED);
  const rooms = new Map<string, SimRoom>();
  let counts = newCounts();
  let second = 0;
  let millisecond = 0;
  const now = () => 1e12 + second * 1000 + millisecond;
  const anyRegion = () => REGIONS[Math.floor(random() * REGIONS.length)];
  const { least, most } = STAY_MINUTES;
  const leavingTime = () => second + 60 * (least + random() * (most - least));

  function table<Row>(): Table<Row> {
    return { list: () => [], put: () => void counts.rows++, delete: () => void counts.rows++ };
  }
  function open(code: string, crew: number[], region?: Region): boolean {
    const told = { players: 0, phase: CYCLE[0][0] };
    rooms.set(code, { code, region, crew, step: 0, nextStepAt: second + CYCLE[0][1], told });
    return true;
  }
  function listingOf(code: string): RoomListing | null {
    const room = rooms.get(code);
    if (!room?.crew.length) return null;
    const seats = { players: room.crew.length, freeSeats: shooter.seats - room.crew.length };
    const phase = CYCLE[room.step][0];
    return { code, name: code, mode: 'classic', phase, speedPercent: 100, ...seats };
  }
  async function counted<Value>(kind: keyof typeof counts, value: Value): Promise<Value> {
    counts[kind]++;
    return value;
  }
  const calls: Rooms = {
    create: (code, _, region) => counted('seating', !rooms.has(code) && open(code, [], region)),
    hold(code) {
      const crew = rooms.get(code)?.crew;
      const held = crew !== undefined && crew.length < shooter.seats;
      if (held) crew.push(leavingTime());
      return counted('seating', held);
    },
    listing: (code) => counted('checks', listingOf(code)),
    needsSlot: (code) => counted('checks', hasMatch(listingOf(code)?.phase ?? 'lobby')),
    occupied: (code) => counted('checks', listingOf(code) !== null),
  };
  const shared = { now, random: () => Math.floor(random() * 2 ** 32), log() {}, rooms: calls };
  const directory = new Directory({ ...shared, storage: table() });
  const seats = new QuickJoin(shooter, { ...shared, storage: table() }, directory);
  const settings = directorySettings.parse({ MAX_MATCHES: MOST_MATCHES });
  const slots = new Slots({ ...shared, storage: table() }, settings);
  const occupied = new Occupied({ ...shared, storage: table() });
  const browse = () => counted('reads', directory.browse(true));
  const regionCaches = REGIONS.map(() => new ListCache({ now, browse }));

  let arrived = 0;
  async function arrive(): Promise<void> {
    const id = `pilot ${arrived++}`;
    const region = anyRegion();
    if (random() >= quick) return void open(id, [leavingTime()], region);
    const pilot = { id, name: 'Pilot', bot: false };
    const mayOpen = () => counted('seating', true);
    await counted('others', seats.place({ pilot, mode: 'classic', avoid: [], region, mayOpen }));
  }

  /** Makes the calls that a real room would after a change. */
  async function report(room: SimRoom): Promise<void> {
    const { code, told } = room;
    const listing = listingOf(code);
    const { players = 0, phase = 'lobby' } = listing ?? {};
    room.told = { players, phase };
    if (players === 0) rooms.delete(code);
    if (players > 0 !== told.players > 0) await counted('others', occupied.note(code, players > 0));
    if (hasMatch(phase) !== hasMatch(told.phase)) {
      counts.others++;
      if (hasMatch(phase)) await slots.claim(code, { matchId: code, address: code });
      else slots.release(code, code);
    }
    if (random() < LOST_LISTINGS) return;
    await counted('others', directory.list(code, listing, room.region));
  }

  /** Moves a room on to this second, and says whether it has news. */
  function advance(room: SimRoom): boolean {
    if (room.crew.some((at) => at <= second)) room.crew = room.crew.filter((at) => at > second);
    if (second >= room.nextStepAt) {
      room.step = (room.step + 1) % CYCLE.length;
      room.nextStepAt = second + CYCLE[room.step][1];
    }
    return room.crew.length !== room.told.players || CYCLE[room.step][0] !== room.told.phase;
  }

  const seconds: (typeof counts)[] = [];
  let mostRooms = 0;
  for (; second < WARM_UP_SECONDS + MEASURED_SECONDS; second++) {
    counts = newCounts();
    millisecond = 0;
    // Ten chances a second, so that arrivals bunch as real ones do.
    for (let chance = 0; chance < 10; chance++) {
      if (random() < PLAYERS_AN_HOUR / 36_000) await arrive();
    }
    for (const room of rooms.values()) if (advance(room)) await report(room);
    if (second < WARM_UP_SECONDS) {
      // Enough to keep the checks from piling up.
      if (second > WARM_UP_SECONDS - 300) for (const _ of REGIONS) await directory.refresh();
      continue;
    }
    for (let read = 0; read < reads; read++) {
      millisecond = Math.floor((read * 1000) / reads);
      await (caches ? regionCaches[read % regionCaches.length].browse(true) : browse());
    }
    seconds.push(counts);
    mostRooms = Math.max(mostRooms, rooms.size);
  }
  return { seconds, mostRooms };
}

type Result = Awaited<ReturnType<typeof simulate>>;
type Counts = Result['seconds'][number];

export default async function directory(): Promise<void> {
  console.log(`${PLAYERS_AN_HOUR} players arrive an hour and stay ${STAY_MINUTES.least} to ${STAY_MINUTES.most} minutes. Every room is public. The list is read
${Math.round(READS_A_SECOND)} times a second. Figures are a second's, over ${MEASURED_SECONDS} s once the crowd has built up. Seed ${SEED}.\n`);
  const results: Result[] = [];
  for (const load of LOADS) results.push(await simulate(load));
  const requests = ({ reads, others }: Counts) => reads + others;
  const average = (read: (counts: Counts) => number) => (result: Result) =>
    mean(result.seconds.map(read)).toFixed(1);
  const lines: Record<string, (result: Result) => string | number> = {
    'Reads of the list': average(({ reads }) => reads),
    'Listings, quick joins, slots and occupancy': average(({ others }) => others),
    [`**Requests in** (at most ${Math.floor(OBJECT_LIMIT / 3)})`]: average(requests),
    'The same, in the busiest second': ({ seconds }) => Math.max(...seconds.map(requests)),
    'Calls out, to check on rooms': average(({ checks }) => checks),
    'Calls out, for quick join': average(({ seating }) => seating),
    'Rows written': average(({ rows }) => rows),
    [`Public rooms at once (it can know ${MAX_ROOMS})`]: ({ mostRooms }) => mostRooms,
  };
  printTable(
    ['A second', ...LOADS.map(({ name }) => name)],
    Object.entries(lines).map(([name, cell]) => [name, ...results.map(cell)]),
  );
}
