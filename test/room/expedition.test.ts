import { expect, test } from 'vitest';
import { shareResult } from '../../src/kit/room/match/crew.ts';
import { earnedInRun } from '../../src/shooter/achievements.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { createRig } from '../sim/rig.ts';

const options = { mode: 'expedition' };

/** Lets time pass with these pilots present, and out of harm's way. */
async function fly({ clock, world }, pilots, seconds) {
  for (let second = 0; second < seconds; second++) {
    for (const ship of world().ships) ship.health = 100;
    for (const pilot of pilots) pilot.send('HeartBeat');
    await clock.run(1000);
  }
}

test('snapshot clients are kept out of an expedition, with the reason', async () => {
  const refused = await createRig({ options }).join();
  expect(refused.last('JoinGameNack').reason).toMatch(/too big for snapshots/);
  const { join } = createRig();
  const [host] = [await join({ stream: 'inputs' }), await join()];
  host.send('SetRoomMode', options);
  expect(host.last('Notice').text).toMatch(/on the snapshot stream/);
  expect(host.state.mode).toBe('classic');
});

test.each([
  ['alone', 1, [1, 0]],
  ['with a friend', 2, [3, 2, 1, 0]],
])('a host who starts at once %s has the countdown that suits', async (_, count, seconds) => {
  const { join, clock } = createRig({ options });
  const host = await join({ stream: 'inputs' });
  if (count > 1) (await join({ stream: 'inputs' })).send('SetReady', { ready: true });
  host.send('StartAtOnce');
  await clock.run(seconds[0] * 1000 + 100);
  expect(host.all('GameStarting').map(({ payload }) => payload.seconds)).toEqual(seconds);
  expect(host.state.phase).toBe('playing');
});

test('the short countdown waits for a page that is loading, and is not for a pause', async () => {
  const { join, clock } = createRig({ options });
  const host = await join({ stream: 'inputs' });
  const counted = () => host.all('GameStarting').map(({ payload }) => payload.seconds);
  host.send('SetLoading', { loading: true });
  host.send('StartAtOnce');
  await clock.run(2000);
  expect(counted()).toEqual([]);
  host.send('SetLoading', { loading: false });
  await clock.run(1100);
  for (const pause of [true, false]) {
    host.send('PauseRequest', { pause });
    await clock.run(100);
  }
  expect(counted()).toEqual([1, 0, 3]);
});

test('the crew is those who flew the run, and a win outlasts a fall on the next lap', async () => {
  const rig = createRig({ options });
  const [stayer, leaver, quitter] = await rig.play(3, 'inputs');
  await fly(rig, [stayer, leaver, quitter], 2);
  quitter.send('LeaveRoom');
  await fly(rig, [stayer, leaver], 8);
  leaver.send('LeaveRoom');
  await fly(rig, [stayer], 8);
  expect(rig.database.reports.flatMap(({ runs }) => runs.map(({ ranked }) => ranked))).toEqual([
    false,
    false,
  ]);
  const latecomer = await rig.join({ stream: 'inputs' });
  Object.assign(rig.world().journey, { score: 50_000, wins: 1 });
  await fly(rig, [stayer, latecomer], 1);
  rig.world().lives = 0;
  for (const ship of rig.world().ships) ship.health = 0;
  await rig.clock.until(() => stayer.last('GameOver'));

  const [members, guests] = [
    [stayer, leaver],
    [quitter, latecomer],
  ].map((pilots) => pilots.map(({ pilot }) => pilot.id).sort());
  const { crew, runs } = rig.database.reports.at(-1);
  const { score } = stayer.last('MatchRecap');
  expect([crew, score >= 50_000]).toEqual([members, true]);
  for (const run of runs) {
    const member = { score, ranked: true, players: 2, won: 1 };
    expect(run).toMatchObject(crew.includes(run.pilotId) ? member : { score: 0, ranked: false });
  }
  const details = stayer.last('ResultDetails');
  expect([details.won, details.guests.toSorted(), runs.length]).toEqual([true, guests, 4]);

  const recap = stayer.last('MatchRecap');
  expect(recap).toMatchObject({ wins: 1, route: [{ sector: 0 }], pilots: { length: 4 } });
  rig.host.hibernate();
  const back = await rig.join({ stream: 'inputs', pilot: stayer.pilot });
  expect([back.last('MatchRecap'), back.last('ResultDetails')]).toEqual([recap, details]);
});

test('a guest who plays on after the crew has gone adds nothing to its score', () => {
  const runs = [
    { pilotId: 'guest', score: 900, wave: 5, duration: 20, ranked: true },
    { pilotId: 'member', score: 800, wave: 4, duration: 600, ranked: true },
  ];
  expect(shareResult(hostedShooter, runs)).toMatchObject([
    { pilotId: 'member', score: 800, wave: 4, players: 1, ranked: true },
    { pilotId: 'guest', score: 0, ranked: false, guest: true },
  ]);
});

test("an expedition's chain and sectors earn nothing that is meant for combos and waves", () => {
  const tally = { kills: 1, bossKills: 1, bestCombo: 8000, waveUnhurt: 6, waveUndying: 20 };
  expect(earnedInRun(tally, { journey: null })).toEqual([0, 2, 3, 4, 8]);
  expect(earnedInRun(tally, { journey: {} })).toEqual([0, 3]);
});
