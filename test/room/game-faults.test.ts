// Whatever an author's code does wrong, the match ends with a message and the room plays on.
import { describe, expect, test } from 'vitest';
import { andThen, hosted, rigFor, tally } from './defined-support.ts';

const BAD_TICK = 35;
const from = (spoil) => andThen((world, { tick }) => tick >= BAD_TICK && spoil(world));

function planted() {
  throw new Error('planted');
}

const FAULTS = [
  ['step throws', from(planted), /planted/],
  [
    'step throws what is no error',
    from(() => {
      throw Object.create(null);
    }),
    /an object was thrown/,
  ],
  ['the world has NaN', from((world) => Object.assign(world, { x: Number.NaN })), /world.x is NaN/],
  ['the world has a Map', from((world) => Object.assign(world, { x: new Map() })), /world.x .*Map/],
  ['the world is circular', from((world) => Object.assign(world, { x: world })), /circular/],
  [
    'the world is too large',
    from((world) => Object.assign(world, { x: 'x'.repeat(600_000) })),
    /limit/,
  ],
  [
    'score throws',
    { score: (world, id) => (world.points[id] >= BAD_TICK ? planted() : tally.score(world, id)) },
    /planted/,
  ],
];

async function expectEndedAtBadTick(rig, pilot, cause) {
  const { clock, host, database, logged, finalReport, replayHolds } = rig;
  await clock.until(() => pilot.last('GameOver') && finalReport(), 30_000);
  const score = BAD_TICK - 1;
  expect(pilot.last('MatchResults')).toMatchObject({ ending: 'fault', ranked: true });
  expect(pilot.last('Notice').text).toMatch(/could not carry on/);
  expect(pilot.last('Notice').text).not.toMatch(cause);
  expect(pilot.closed).toBeNull();
  expect(finalReport().runs[0]).toMatchObject({ score, ranked: true });
  expect(database.runs.get(`${finalReport().matchId} ${pilot.pilot.id}`).score).toBe(score);
  expect(logged('match_ended')).toMatchObject([
    { tick: BAD_TICK, error: expect.stringMatching(cause) },
  ]);
  expect(replayHolds()).toBe(true);
  expect(host.errors).toEqual([]);
}

describe.each(FAULTS)('when %s', (_, rules, cause) => {
  test.each(['inputs', 'relay'])(
    'the scores of the tick before are kept, on %s',
    async (stream) => {
      const rig = rigFor(hosted(rules));
      const [pilot] = await rig.play(1, stream);
      await expectEndedAtBadTick(rig, pilot, cause);
      pilot.send('Rematch', { want: true });
      await rig.clock.until(() => pilot.state.phase === 'playing', 5000);
    },
  );

  test.each([
    ['leaves', (_, other) => other.send('LeaveRoom')],
    ['asks for a keyframe', (_, other) => other.send('KeyframeRequest')],
    ['joins', (rig) => rig.join()],
    ['pauses', (_, ...crew) => crew.map((each) => each.send('PauseRequest', { pause: true }))],
  ])('the same holds if someone %s just then', async (_, act) => {
    const rig = rigFor(hosted(rules));
    const [pilot, other] = await rig.play(2);
    await rig.clock.until(() => (rig.world()?.tick ?? BAD_TICK) >= BAD_TICK);
    await act(rig, other, pilot);
    await expectEndedAtBadTick(rig, pilot, cause);
  });

  test('a restart before it is noticed changes nothing', async () => {
    const rig = rigFor(hosted(rules));
    const [first] = await rig.play(1);
    await rig.clock.until(() => rig.world().tick === BAD_TICK - 1);
    rig.host.crash();
    await expectEndedAtBadTick(rig, await rig.join({ pilot: first.pilot }), cause);
  });

  test.each(['inputs', 'relay'])(
    'a client that predicts gets the results, on %s',
    async (stream) => {
      const { fly, clock } = rigFor(hosted(rules), { stream });
      const [{ client }] = await fly(1);
      for (let frames = 0; frames < 1000 && !client.view.results; frames++) {
        client.frame();
        await clock.run(20);
      }
      expect(client.view.results).toMatchObject({
        ending: 'fault',
        runs: [{ score: BAD_TICK - 1 }],
      });
    },
  );
});

test('the log has the stack, and only under dev are players shown the error', async () => {
  const { play, clock, logged } = rigFor(hosted(from(planted), { dev: true }));
  const [pilot] = await play(1);
  await clock.until(() => pilot.last('Notice'));
  expect(pilot.last('Notice').text).toBe('The game failed at tick 35: Error: planted');
  expect(logged('match_ended')[0].stack).toMatch(/at planted/);
});

test.each([
  ['create throws', { create: planted }],
  ['create gives nothing', { create() {} }],
  ['create gives NaN', { create: () => ({ x: Number.NaN }) }],
  ['the first step throws', { step: planted }],
  ['score always throws', { score: planted }],
])('when %s, the match ends at once and frees its slot', async (_, rules) => {
  const { join, clock, host, logged } = rigFor(hosted(rules));
  const pilot = await join();
  for (const count of [1, 2]) {
    pilot.send('StartGame');
    await clock.run(500);
    expect(pilot.all('MatchResults')).toHaveLength(count);
    expect(pilot.all('Notice')).toHaveLength(count);
    expect(logged('match_ended').at(-1)).toMatchObject({ ending: 'fault', stack: /\w/ });
  }
  expect([pilot.state.phase, host.directory.slots.codes()]).toEqual(['results', []]);
  expect(host.errors).toEqual([]);
});

test('when create throws only after a restart, the saved scores are kept', async () => {
  const { play, join, clock, deploy, database, host } = rigFor(hosted());
  const [{ pilot }] = await play(1);
  await clock.run(2500);
  deploy(hosted({ create: planted }));
  const back = await join({ pilot });
  await clock.run(500);
  expect(back.last('Notice').text).toMatch(/could not carry on/);
  expect([...database.runs.values()]).toMatchObject([{ score: 20 }]);
  expect(host.errors).toEqual([]);
});

test.each([
  ['throws', planted],
  ['names no input', () => ({ jump: true })],
  ['gives a number', () => 7],
])('a wingman whose bot %s rests, with one line in the log', async (_, bot) => {
  const { join, start, clock, logged, world } = rigFor(hosted({ bot }));
  const pilot = await join();
  pilot.send('SetWingmen', { count: 2 });
  await start([pilot]);
  await clock.run(3000);
  expect(world().present.map(({ keys }) => keys)).toEqual([0, 0, 0]);
  expect([pilot.state.phase, logged('bot_failed').length]).toEqual(['playing', 1]);
});

describe.each(['inputs', 'relay'])('on %s', (stream) => {
  test.each([
    [1, 1],
    [1, 60],
    [3, 1],
    [3, 60],
  ])("one player's end() finishes a match of %i at %i Hz", async (seats, tickRate) => {
    const rig = rigFor(hosted({ seats, tickRate }), { stream });
    const people = await rig.fly(seats);
    await rig.clock.run(5000);
    people[0].client.setKeys(1);
    await rig.clock.until(() => people.every(({ client }) => client.view.gameOver), 6000);
    for (const { client } of people) {
      expect(client.view.gameOver.score).toBeGreaterThanOrEqual(5 * tickRate);
      expect([client.view.notice, client.stats.desyncs]).toEqual([null, 0]);
    }
    expect(rig.logged('match_ended')).toMatchObject([{ ending: 'finished' }]);
    expect(rig.replayHolds()).toBe(true);
  });
});

test('a button that ended one match does not end the next', async () => {
  const { fly, clock } = rigFor(hosted());
  const [{ client }] = await fly(1);
  client.setKeys(1);
  await clock.until(() => client.view.results);
  client.setKeys(0);
  client.send({ type: 'StartGame', payload: {} });
  await clock.run(5000);
  expect(client.view.room.phase).toBe('playing');
});

test('a match that lasts the hour just finishes, and is no victory', async () => {
  const { play, clock } = rigFor(hosted({ tickRate: 1 }));
  const [pilot] = await play(1);
  await clock.run(3_601_000);
  expect([pilot.last('GameOver').score, pilot.details.survived]).toEqual([3600, false]);
});
