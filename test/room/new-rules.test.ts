// A room that wakes under other code than it last ran.
import { axis } from 'edgewing/kit';
import { expect, test } from 'vitest';
import { andThen, hosted, rigFor, tally } from './defined-support.ts';

const SECOND = { revision: 'second' };

/** Two pilots, a little past the save at `seconds`, who come back after `next` is deployed. */
async function deployDuring(next, { seconds = 4, first = hosted() } = {}) {
  const rig = rigFor(first);
  const crew = await rig.play(2);
  await rig.clock.until(() => rig.world().tick === seconds * 10 + 5);
  rig.deploy(next);
  const back = [];
  for (const { pilot } of crew) back.push(await rig.join({ pilot }));
  await rig.clock.run(500);
  return { ...rig, back };
}

test.each([4, 64])('code that plays the same carries on a match of %i s', async (seconds) => {
  const rig = await deployDuring(hosted({ name: 'New' }, SECOND), { seconds });
  const [pilot] = rig.back;
  await rig.clock.until(() => pilot.state.phase === 'playing', 5000);
  pilot.send('PlayerInput', { keys: 1, inputSequence: 1 });
  await rig.clock.until(() => pilot.last('GameOver'));
  expect(pilot.last('Notice')).toBeUndefined();
  expect(pilot.last('GameOver').score).toBeGreaterThan(seconds * 10);
  expect(rig.replayHolds()).toBe(true);
});

test.each([
  ['step', andThen((world) => world.points[1]++)],
  ['first minute', andThen((world, { tick }) => tick === 5 && world.points[1]++)],
  ['score', { score: (world, id) => 2 * tally.score(world, id) }],
  ['step, which now throws', andThen((world) => world.gone.away)],
  ['create, which now throws', { create: () => null.away }],
  ['tick rate', { tickRate: 60 }],
  ['input', { input: { x: axis(), y: axis(), z: axis() } }],
])('a change to the %s ends it with the saved scores, and no replay', async (_, changes) => {
  const rig = await deployDuring(hosted(changes, SECOND), { seconds: 64 });
  for (const pilot of rig.back) {
    expect(pilot.last('Notice').text).toMatch(/game was updated/);
    expect(pilot.last('MatchResults')).toMatchObject({ ending: 'fault', duration: 64 });
    expect(pilot.all('Keyframe')).toEqual([]);
  }
  const run = { score: 640, ranked: true };
  expect(rig.finalReport()).toMatchObject({ replay: null, runs: [run, run] });
  expect([rig.host.errors, rig.host.directory.slots.codes()]).toEqual([[], []]);
});

test.each([
  ['kept', [tally]],
  ['dropped', []],
])('a match of an id that is now %s ends on its own board', async (_, previous) => {
  const next = hosted({ id: 'tally-2', seats: 16, tickRate: 30, previous }, SECOND);
  const rig = await deployDuring(next);
  const run = { score: 40, ranked: true };
  expect(rig.finalReport()).toMatchObject({ mode: 'tally-1', runs: [run, run] });
  expect(rig.back[0].last('MatchResults').duration).toBe(4);
  expect(rig.back[0].details.resultsMode).toBe('tally-1');
  if (previous.length > 0) expect(rig.replayHolds()).toBe(true);
  else expect(rig.finalReport().replay).toBeNull();
  await rig.start(rig.back);
  expect([rig.back[0].state.mode, rig.world().setup.ruleset]).toEqual(['tally-2', 'tally-2']);
});

test('with fewer seats, those who lose theirs keep their scores and can watch', async () => {
  const rig = await deployDuring(hosted({ seats: 1 }, SECOND));
  expect(rig.back.map(({ seat }) => seat)).toEqual([1, 0]);
  expect(rig.finalReport().runs).toHaveLength(2);
  await rig.start(rig.back.slice(0, 1));
  expect(rig.host.errors).toEqual([]);
});

test('a stored lobby moves to the new id, and loses wingmen that the game no longer has', async () => {
  const { join, deploy } = rigFor(hosted({ bot: () => ({}) }));
  const first = await join();
  first.send('SetWingmen', { count: 3 });
  deploy(hosted({ id: 'tally-2' }, SECOND));
  const { state } = await join({ pilot: first.pilot });
  expect(state).toMatchObject({ mode: 'tally-2', phase: 'lobby', wingmen: 0 });
});

test('under dev, any new revision returns to the lobby and records nothing', async () => {
  const first = hosted({}, { dev: true });
  const rig = await deployDuring({ ...first, ...SECOND }, { first });
  for (const pilot of rig.back) {
    expect(pilot.last('Notice').text).toMatch(/rules have changed/);
    expect([pilot.state.phase, pilot.last('MatchResults')]).toEqual(['lobby', undefined]);
  }
  expect([rig.database.runs.size, rig.finalReport().replay]).toEqual([0, null]);
  await rig.start(rig.back);
});

test('under dev, a restart with the same revision carries on', async () => {
  const first = hosted({}, { dev: true });
  const { back } = await deployDuring(first, { first });
  expect(back[0].state.phase).toBe('countdown');
});

test.each([
  ['reconnects', (rig, next) => rig.deploy(next)],
  [
    'stayed open',
    ({ host }, next) => {
      host.game = next;
      host.hibernate();
      host.fireAlarm();
    },
  ],
])('a client of the old revision that %s is outdated, and keeps its seat', async (_, update) => {
  const rig = rigFor(hosted());
  const { client } = rig.person();
  await rig.clock.run(1000);
  expect(client.view.status.state).toBe('joined');
  update(rig, hosted({}, SECOND));
  await rig.clock.until(() => client.view.status.state === 'outdated', 5000);
  expect(rig.host.room.info().players).toHaveLength(1);
});

test('a client that asks for no details is not sent the revision', async () => {
  const { join } = rigFor(hosted());
  expect((await join({ query: { details: 'false' } })).all('RoomRevision')).toEqual([]);
  const { seats, tickRate, inputBits } = hosted();
  const sizes = { seats, tickRate, inputBits };
  expect((await join()).last('RoomRevision')).toEqual({ revision: 'first', ...sizes });
});
