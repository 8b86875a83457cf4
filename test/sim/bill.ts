// Plays a room on the fake platform, and counts what Cloudflare would bill for it.

import {
  GIGABYTE_SECONDS_PER_HOUR,
  MESSAGES_PER_REQUEST,
  PRICES,
} from '../../src/kit/billing/prices.ts';
import { Meter } from '../../src/kit/cli/load/meter.ts';
import { Directory } from '../../src/kit/directory/directory.ts';
import { Bot } from '../../src/shooter/bots/index.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import { Key, TICK_MS, TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { CODE } from './host.ts';
import { FakeNetwork } from './network.ts';
import { createRig } from './rig.ts';

export const PILOTS = 4;
export const KEY_CHANGES_PER_SECOND = 4;

/** What an hour awake costs, whatever the object does in it. */
export const FLOOR = GIGABYTE_SECONDS_PER_HOUR * PRICES.duration.dollars;

/** A good bot held to so many key changes a second: it waits when over, and fidgets when under. */
function steadyPilot(client, clock, seat, changesPerSecond) {
  const ticksPerChange = TICKS_PER_SECOND / changesPerSecond;
  const bot = new Bot({ seat, skill: 'good', seed: seat });
  let held = 0;
  let savedTicks = 0;
  const act = () => {
    clock.later(TICK_MS, act);
    const world = client.stream === 'relay' ? client.frame()?.previous : client.confirmed;
    if (client.view.room?.phase !== 'playing' || !world) return;
    const wanted = bot.keys(world);
    savedTicks++;
    if (savedTicks < (wanted === held ? TICKS_PER_SECOND : ticksPerChange)) return;
    savedTicks -= ticksPerChange;
    held = wanted === held ? held ^ Key.left : wanted;
    client.setKeys(held);
  };
  act();
}

/** The real directory, hearing this room's news and checking on it as often as it ever would. */
function attendDirectory({ clock, host }) {
  const counts = { calls: 0, rows: 0 };
  const write = () => counts.rows++;
  const listing = async () => {
    counts.calls++;
    return host.room.listing();
  };
  const directory = new Directory({
    now: () => clock.now,
    storage: { list: () => [], put: write, delete: write },
    rooms: { listing },
  });
  async function attend() {
    for (const news of host.listings.splice(0)) {
      counts.calls++;
      await directory.list(CODE, news);
    }
    await directory.refresh();
  }
  return { counts, attend };
}

/** A public room whose pilots play match after match, with no rest, and then leave. `endAfter` is in seconds. */
export async function playRoom({
  seconds,
  mode = 'classic',
  vars = {},
  stream = 'inputs',
  pilots = PILOTS,
  changesPerSecond = KEY_CHANGES_PER_SECOND,
  endAfter = Number.POSITIVE_INFINITY,
}) {
  const rig = createRig({ vars, options: { mode, public: true } });
  const { clock, host, database, random } = rig;
  const directory = attendDirectory(rig);
  const meter = new Meter();
  const end = clock.now + seconds * 1000;
  let sockets = 0;
  const clients = [];
  while (clients.length < pilots) {
    const ports = meter.watch(
      host.game,
      new FakeNetwork(clock, host, random, { delay: 30, jitter: 5 }),
    );
    const connect = (path, handlers) => {
      sockets++;
      return ports.connect(path, handlers);
    };
    const { token } = database.newPilot();
    const client = new RoomClient({ ...ports, connect }, { code: CODE, token, skin: 1, stream });
    await clock.until(() => client.view.room);
    steadyPilot(client, clock, clients.push(client), changesPerSecond);
  }
  while (clock.now < end) {
    const { matchId, seats } = clients[0].view.room;
    if (!matchId && seats.every(({ ready }) => ready)) {
      clients[0].send({ type: 'StartGame', payload: {} });
    } else if (!matchId) {
      for (const client of clients) client.send({ type: 'SetReady', payload: { ready: true } });
    }
    if (rig.world()?.tick >= endAfter * TICKS_PER_SECOND) rig.world().over = true;
    await clock.run(1000);
    await directory.attend();
  }
  for (const client of clients) client.leave();
  await clock.run(1000);
  await directory.attend();
  if (host.errors.length > 0) throw host.errors[0];

  const { alarms, alarmsSet, messages } = host.counts;
  const ended = host.logs.filter(({ event }) => event === 'match_ended');
  return {
    matchTicks: ended.map(({ ticks }) => ticks),
    bytesPerTick: meter.read()?.bytesPerTick,
    messages,
    database,
    requests: {
      alarms,
      messages: messages / MESSAGES_PER_REQUEST,
      // One call creates the room, and each socket opens and closes.
      calls: 1 + 2 * sockets,
      directory: directory.counts.calls + host.directory.counts.calls,
    },
    rows: {
      storage: host.storage.rowsWritten,
      alarms: alarmsSet,
      directory: directory.counts.rows + host.directory.counts.rows,
    },
  };
}

const sum = (parts) => Object.values(parts).reduce((total, part) => total + part, 0);

/** Adds up an hour of `playRoom`, the rows that its reports wrote in D1, and the share of it spent awake. */
export function billHour({ requests, rows }, d1Rows, awake = 1) {
  const total = { requests: sum(requests), rows: sum(rows) + d1Rows };
  const cost =
    awake * FLOOR +
    total.requests * PRICES.objectRequests.dollars +
    sum(rows) * PRICES.objectRows.dollars +
    d1Rows * PRICES.d1Rows.dollars;
  return { ...total, cost };
}
