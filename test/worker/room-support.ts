import { vi } from 'vitest';
import { Key } from '../../src/game/index.ts';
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

/** The real Worker, with rooms that log each waking and alarm, and can say what they store. */
export const OBSERVED_ROOMS = `
  import worker, { RoomObject as Room } from './index.js';
  export default worker;
  const note = (event, { id }) => console.log(JSON.stringify({ event, object: id.toString() }));
  export class RoomObject extends Room {
    constructor(state, env) {
      super(state, env);
      note('woke', state);
    }
    async alarm() {
      note('alarm', this.ctx);
      await super.alarm();
    }
    async stored() {
      const { storage } = this.ctx;
      return JSON.stringify({ alarm: await storage.getAlarm(), keys: [...(await storage.list()).keys()] });
    }
  }`;

/** Looks into one room of a server that runs OBSERVED_ROOMS. */
export async function observe(server, code) {
  const rooms = await server.miniflare.getDurableObjectNamespace('ROOMS');
  const id = rooms.idFromName(code);
  const object = id.toString();
  return {
    count: (event) =>
      server.logs.filter((log) => log.event === event && log.object === object).length,
    stored: async () => JSON.parse(await rooms.get(id).stored()),
  };
}
