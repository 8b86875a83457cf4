// Checks the fake platform's meters against the same stretch of play on workerd.
import { LoadRun } from '../src/kit/cli/load/run.ts';
import { cliShooter } from '../src/shooter/cli/game.ts';
import { createRig } from '../test/sim/rig.ts';
import { startServer } from '../test/support/server.ts';
import { withBundle } from './with-bundle.ts';

/** The real Worker, whose room counts what it asks of the platform. */
const COUNTING = `
  import worker, { RoomObject as Room } from './index.js';
  export * from './index.js';
  const counts = { ticks: 0, alarms: 0, alarmsSet: 0, writes: 0 };
  let room;
  function count(object, method, meter) {
    const real = object[method].bind(object);
    object[method] = (...values) => (counts[meter]++, real(...values));
  }
  export class RoomObject extends Room {
    constructor(state, env) {
      const { storage } = state;
      count(storage, 'setAlarm', 'alarmsSet');
      count(storage, 'put', 'writes');
      count(storage.kv, 'put', 'writes');
      count(storage.kv, 'delete', 'writes');
      super(state, env);
      room = this;
    }
    alarm() {
      counts.alarms++;
      return super.alarm();
    }
  }
  export default {
    fetch: (request, env, context) =>
      request.url.endsWith('/api/counts')
        ? Response.json({ ...counts, ticks: room.room.room.match.runner.world.tick })
        : worker.fetch(request, env, context),
  };`;

const growth = (before, after) =>
  Object.fromEntries(Object.keys(after).map((meter) => [meter, after[meter] - before[meter]]));

async function onFake(vars, seconds: number) {
  const { fly, clock, host, world } = createRig({ vars });
  const read = () => ({ ...host.counts, ticks: world().tick, writes: host.storage.rowsWritten });
  await fly(4);
  // These pilots never move, and would not last.
  world().lives = 255;
  await clock.run(1000);
  const before = read();
  await clock.run(seconds * 1000);
  return growth(before, read());
}

async function onWorkerd(bundle: string, vars, seconds: number) {
  const server = await startServer({ bundle, vars, wrapper: COUNTING });
  try {
    const readings = [];
    const plan = {
      game: cliShooter,
      rooms: 1,
      pilots: 4,
      mode: 'classic',
      seconds: seconds + 2,
    } as const;
    // Progress comes once a second.
    await new LoadRun(server.url, plan, new AbortController().signal).play((report) => {
      if (report.seconds !== null) readings.push(server.api('/api/counts'));
    });
    const answers = await Promise.all(readings);
    return growth(answers[0].body, answers[seconds].body);
  } finally {
    await server.stop();
  }
}

export function countOnWorkerd(settings: number[], seconds: number) {
  return withBundle(async (bundle) => {
    const pairs = settings.map(async (ticksPerAlarm) => {
      const vars = { TICKS_PER_ALARM: ticksPerAlarm };
      return [
        { ticksPerAlarm, platform: 'fake', ...(await onFake(vars, seconds)) },
        { ticksPerAlarm, platform: 'workerd', ...(await onWorkerd(bundle, vars, seconds)) },
      ];
    });
    return (await Promise.all(pairs)).flat();
  });
}
