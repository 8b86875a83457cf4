import { RoomClient as KitClient } from '../../src/kit/client/index.ts';
import { defaultMode } from '../../src/kit/game/game.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { toy } from '../toy/game.ts';
import { FakeClock, seededRandom } from './clock.ts';
import { FakeDatabase } from './database.ts';
import { CODE, FakeHost } from './host.ts';
import { type Conditions, FakeNetwork } from './network.ts';
import { Thin } from './thin.ts';

/** The kit's own tests run on each of these. */
export const GAMES = { shooter: hostedShooter, toy };

/** One real room on a fake platform, and ways to put people in it. The seed decides everything. */
export function createRig({
  game = hostedShooter,
  seed = 1,
  stream: personStream = 'inputs',
  vars = {},
  options = {},
  newDatabase = (clock, _game) => new FakeDatabase(clock),
} = {}) {
  const clock = new FakeClock();
  const random = seededRandom(seed);
  const database = newDatabase(clock, game);
  const host = new FakeHost(game, clock, database, seededRandom(~seed), vars);
  host.create({
    name: 'Test',
    mode: defaultMode(game),
    public: false,
    speedPercent: 100,
    ...options,
  });

  const usualStream = game.snapshots ? 'snapshots' : 'inputs';
  const connect = (stream = usualStream, query = {}) => new Thin(clock, host, stream, query);

  /** A thin client that has had its answer to JoinGame. */
  async function join({ pilot = database.newPilot(), stream = usualStream, query = {} } = {}) {
    const thin = Object.assign(connect(stream, { details: 'true', ...query }), { pilot });
    thin.join(pilot.token);
    await clock.until(() => thin.state || thin.closed);
    return thin;
  }

  async function start(crew: Thin[]) {
    for (const thin of crew.slice(1)) thin.send('SetReady', { ready: true });
    crew[0].send('StartGame');
    await clock.until(() => crew[0].state.phase === 'playing' && crew[0].tick > 0, 5000);
  }

  /** Thin clients in a running match. */
  async function play(count: number, stream = usualStream) {
    const crew = [];
    while (crew.length < count) crew.push(await join({ stream }));
    await start(crew);
    return crew;
  }

  const newClient = (...args) =>
    game === hostedShooter ? new RoomClient(...args) : new KitClient(game, ...args);

  /** The browser's client, behind a network of its own. */
  function person(conditions: Conditions = { delay: 20, jitter: 0 }, pilot = database.newPilot()) {
    const network = new FakeNetwork(clock, host, random, conditions);
    const open = (extra = {}) =>
      newClient(network, {
        code: CODE,
        token: pilot.token,
        skin: 1,
        stream: conditions.stream ?? personStream,
        ...extra,
      });
    return { pilot, network, client: open(), open };
  }

  /** People in a running match. */
  async function fly(count: number, conditions?: Conditions) {
    const people = [];
    while (people.length < count) {
      const next = person(conditions && { ...conditions });
      await clock.until(() => next.client.view.room);
      next.client.send({ type: 'SetReady', payload: { ready: true } });
      people.push(next);
    }
    const { client } = people[0];
    await clock.until(() => client.view.room.seats.filter((seat) => seat.ready).length >= count);
    client.send({ type: 'StartGame', payload: {} });
    await clock.until(() => people.every((each) => each.client.view.room.phase === 'playing'));
    return people;
  }

  /** The room's own world, during a match. */
  const world = () => host.room?.room.match?.runner.world;

  return { game, clock, random, database, host, connect, join, start, play, person, fly, world };
}
