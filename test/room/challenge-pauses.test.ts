// The allowance of pauses in a challenge's ranked match.
import { expect, test } from 'vitest';
import { PAUSE_ALLOWANCE } from '../../src/kit/api/pauses.ts';
import { onEachGame } from '../support/games.ts';
import { noticeFor, START, termsFor, withChallenge } from './challenge-support.ts';
import { hosted } from './defined-support.ts';

const { count, seconds } = PAUSE_ALLOWANCE;
const MS = seconds * 1000;
const reach = ({ clock }, thin, phase) => clock.until(() => thin.state.phase === phase);
const finalRuns = async ({ clock, database }, limitMs) => {
  await clock.until(() => database.reports.some(({ final }) => final), limitMs);
  return database.reports.find(({ final }) => final).runs;
};

onEachGame(({ game }) => {
  test('votes are counted, and refused once there are none left', () =>
    withChallenge(game, {}, async (rig) => {
      const [thin] = await rig.play(1);
      for (let left = count - 1; left >= 0; left--) {
        thin.send('PauseRequest', { pause: true });
        await rig.clock.run(2000);
        expect([thin.state.phase, termsFor(thin).pausesLeft]).toEqual(['paused', left]);
        thin.send('PauseRequest', { pause: false });
        await reach(rig, thin, 'playing');
      }
      expect(termsFor(thin).pauseMsLeft).toBe(MS - count * 2000);
      thin.send('PauseRequest', { pause: true });
      await rig.clock.run(500);
      expect([thin.state.phase, noticeFor(thin)]).toEqual([
        'playing',
        'This run has used up its pauses',
      ]);
    }));

  test('a pause that runs out of time ends in a countdown, though the room has slept', () =>
    withChallenge(game, {}, async (rig) => {
      const [thin] = await rig.play(1);
      thin.send('PauseRequest', { pause: true });
      await reach(rig, thin, 'paused');
      const { pauseEndsAt } = termsFor(thin);
      expect(pauseEndsAt).toBeCloseTo(rig.clock.now + MS, -2);
      await reach(rig, thin, 'countdown');
      expect(rig.clock.now).toBeCloseTo(pauseEndsAt, -2);
      expect(rig.host.counts.constructed).toBeGreaterThan(1);
      thin.send('PauseRequest', { pause: true });
      await rig.clock.run(3500);
      expect([thin.state.phase, termsFor(thin).pauseMsLeft]).toEqual(['playing', 0]);
    }));
});

const ABSENCES = {
  'drops the link': (_, thin) => thin.hangUp(),
  'falls silent': (_, thin) => Object.assign(thin, { silent: true }),
  'comes back loading': (rig, { pilot }) => rig.join({ pilot, query: { loading: 'true' } }),
};

test.each(Object.keys(ABSENCES))('a pilot who %s for too long keeps the score so far', (how) =>
  withChallenge(hosted(), {}, async (rig) => {
    const [thin] = await rig.play(1);
    await rig.clock.run(1000);
    await ABSENCES[how](rig, thin);
    await rig.clock.run(MS - 1000);
    const { tick } = rig.world();
    expect(await finalRuns(rig, 5000)).toMatchObject([{ ranked: true, score: tick }]);
    expect(noticeFor(await rig.join({ pilot: thin.pilot }))).toMatch(/used up its pauses/);
  }),
);

test('each drop is a pause, and one too many ends the run', () =>
  withChallenge(hosted(), { attempts: 1 }, async (rig) => {
    let [thin] = await rig.play(1);
    for (let left = count - 1; left >= 0; left--) {
      thin.hangUp();
      thin = await rig.join({ pilot: thin.pilot });
      await reach(rig, thin, 'playing');
      expect(termsFor(thin).pausesLeft).toBe(left);
    }
    thin.hangUp();
    expect(await finalRuns(rig, 1000)).toMatchObject([{ ranked: true }]);
    expect(await rig.attempts(thin)).toBe(1);
  }));

test('breaking into each countdown does not stretch the time', () =>
  withChallenge(hosted(), {}, async (rig) => {
    const [thin] = await rig.play(1);
    const { tick } = rig.world();
    const from = rig.clock.now;
    while (rig.world().tick === tick) {
      thin.send('PauseRequest', { pause: true });
      await rig.clock.run(100);
      thin.send('PauseRequest', { pause: false });
      await rig.clock.run(2500);
    }
    expect(termsFor(thin).pausesLeft).toBe(count - 1);
    expect(rig.clock.now - from).toBeLessThan(MS + 6000);
  }));

test('a slow load at the start and a restart cost nothing', () =>
  withChallenge(hosted(), {}, async (rig) => {
    const thin = await rig.join({ query: { loading: 'true' } });
    thin.send('StartGame');
    await rig.clock.run(40_000);
    thin.send('SetLoading', { loading: false });
    await reach(rig, thin, 'playing');
    await rig.clock.run(3000);
    rig.host.crash();
    await rig.clock.run(40_000);
    const back = await rig.join({ pilot: thin.pilot });
    await reach(rig, back, 'playing');
    expect(termsFor(back)).toMatchObject({ ranking: 'ranked', pausesLeft: count, pauseMsLeft: MS });
  }));

test('late messages that put off the ticks of a sleeping room take from the time', () =>
  withChallenge(hosted(), {}, async (rig) => {
    const [thin] = await rig.play(1, 'relay');
    thin.silent = true;
    const from = rig.clock.now;
    while (rig.clock.now - from < 2 * MS) {
      const heardAt = rig.clock.now;
      await rig.clock.run(2500);
      thin.send('TimedInput', { keys: 0, tick: rig.world().tick }, Math.round(heardAt + 100));
    }
    const lostMs = rig.clock.now - from - rig.world().tick * 100;
    expect(lostMs).toBeGreaterThan(MS - 5000);
    expect(lostMs).toBeLessThan(MS + 5000);
  }));

test('an unranked match pauses for as long as it likes', () =>
  withChallenge(hosted(), { closesAt: START - 1 }, async (rig) => {
    const [thin] = await rig.play(1);
    thin.send('PauseRequest', { pause: true });
    await rig.clock.run(2 * MS);
    expect([thin.state.phase, termsFor(thin).pausesLeft]).toEqual(['paused', null]);
  }));

test("the client's view has the terms, and a pause's end on its own clock", () =>
  withChallenge(hosted(), { attempts: 3 }, async ({ fly, clock }) => {
    const [{ client, network }] = await fly(1);
    client.send({ type: 'PauseRequest', payload: { pause: true } });
    await clock.until(() => client.view.room.phase === 'paused');
    const { challenge } = client.view;
    expect(challenge).toMatchObject({ id: 'cup', name: 'The Cup', attempts: 3, attemptsLeft: 2 });
    expect(challenge.pauseEndsAt - network.now()).toBeCloseTo(MS, -2);
  }));
