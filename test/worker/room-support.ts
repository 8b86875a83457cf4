import { vi } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { ThinClient } from '../support/thin-client.ts';

/** Retries until `check` stops throwing. The limit only catches a hang. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

export async function joinAs(server, code, name, options = {}) {
  const pilot = await server.newPilot(name);
  const client = await ThinClient.join(server.url, { code, token: pilot.token, ...options });
  return Object.assign(client, { pilot });
}

/** A new room with these pilots in it. The first is the host. */
export async function openLobby(server, names, options = {}) {
  const { code } = await server.newRoom((await server.newPilot()).token, options);
  const crew = [];
  for (const name of names) crew.push(await joinAs(server, code, name));
  return { code, crew };
}

/** Resolves once the ticks have begun. */
export async function launch([host, ...guests]) {
  for (const guest of guests) guest.send('SetReady', { ready: true });
  await host.until(() => {
    const { seats } = host.latest('RoomState');
    return seats.length > guests.length && seats.every((seat) => seat.host || seat.ready);
  });
  host.send('StartGame');
  await Promise.all([host, ...guests].map((pilot) => pilot.next('Snapshot')));
}

export async function leave(...clients) {
  for (const client of clients) client.send('LeaveRoom');
  await Promise.all(clients.map((client) => client.until(() => client.closed)));
}

/** The opening wall of enemies lines up with the seats, so holding fire always scores. */
export function shootUntilScored(pilot) {
  pilot.hold(Key.fire);
  return pilot.until(() => pilot.ship.score > 0);
}

/** Flies into the nearest enemy, again and again, until the match is lost. */
export async function ramUntilLost(pilot) {
  const towards = (gap, less, more) => (gap < -24 ? less : gap > 24 ? more : 0);
  let held = 0;
  await pilot.until(() => {
    const { ship } = pilot;
    const distance = ({ x, y }) => Math.hypot(x - ship.x, y - ship.y);
    const [target] = pilot.latest('Snapshot').enemies.toSorted((a, b) => distance(a) - distance(b));
    const keys = target
      ? towards(target.x - ship.x, Key.left, Key.right) |
        towards(target.y - ship.y, Key.up, Key.down)
      : 0;
    if (keys !== held) pilot.hold(keys);
    held = keys;
    return pilot.latest('GameOver');
  });
}

export async function storedRuns({ db }, matchId) {
  const sql = 'SELECT pilot_id AS pilotId, score, ranked FROM runs WHERE match_id = ?';
  return (await db.prepare(sql).bind(matchId).all()).results;
}

export const ticksOf = (client) => client.all('Snapshot').map(({ sequence }) => sequence);
export const countingFrom = (first, { length }) =>
  Array.from({ length }, (_, index) => first + index);

/**
 * The real Worker, with rooms that log what the platform does to them, can say what they store, and
 * can be cut off from D1. A `lossy` database commits a batch and then loses the answer.
 */
export const OBSERVED_ROOMS = `
  import worker, { RoomObject as Room } from './index.js';
  export * from './index.js';
  export default worker;
  const note = (event, { id }, fields) =>
    console.log(JSON.stringify({ event, object: id.toString(), ...fields }));
  const health = new Map();

  function failing(db, { id }) {
    const failIf = (state) => {
      if (health.get(id.toString()) === state) throw new Error('D1_ERROR: ' + state);
    };
    return {
      prepare: (sql) => (failIf('down'), db.prepare(sql)),
      batch: (statements) => db.batch(statements).finally(() => failIf('lossy')),
    };
  }

  export class RoomObject extends Room {
    constructor(state, env) {
      let constructing = true;
      const setAlarm = state.storage.setAlarm.bind(state.storage);
      state.storage.setAlarm = (at, options) => {
        note('armed', state, { constructing, ...options });
        return setAlarm(at, options);
      };
      super(state, { ...env, DB: failing(env.DB, state) });
      constructing = false;
      note('woke', state);
    }
    async alarm() {
      note('alarm', this.ctx);
      await super.alarm();
    }
    webSocketClose(socket, code) {
      note('closed', this.ctx, { code });
      try {
        super.webSocketClose(socket);
      } catch (error) {
        note('threw', this.ctx, { error: String(error) });
      }
    }
    async stored() {
      const { storage } = this.ctx;
      return JSON.stringify({ alarm: await storage.getAlarm(), keys: [...(await storage.list()).keys()] });
    }
    setDatabase(state) {
      health.set(this.ctx.id.toString(), state);
    }
    reset() {
      this.ctx.abort('reset by the test');
    }
    closeThenUse(code, reason) {
      const port = this.sockets.portOf(this.ctx.getWebSockets()[0]);
      port.close(code, reason);
      port.send(new Uint8Array(12));
      port.attach(null);
      port.close(code, reason);
    }
  }`;

/** Looks into one room of a server that runs OBSERVED_ROOMS. Only `stub` and `stored` wake it. */
export async function observe(server, code) {
  const rooms = await server.miniflare.getDurableObjectNamespace('ROOMS');
  const id = rooms.idFromName(code);
  const object = id.toString();
  const all = (event) => server.logs.filter((log) => log.event === event && log.object === object);
  return {
    all,
    count: (event) => all(event).length,
    stub: () => rooms.get(id),
    stored: async () => JSON.parse(await rooms.get(id).stored()),
  };
}
