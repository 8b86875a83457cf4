import { expect, test } from 'vitest';
import { RoomClient } from '../../src/kit/client/index.ts';
import { lazyGame } from '../../src/kit/index.ts';
import { shooter } from '../../src/shooter/game.ts';
import { outline } from '../../src/shooter/outline.ts';
import { RULESET_IDS, RULESETS } from '../../src/shooter/sim/index.ts';
import { CODE } from '../sim/host.ts';
import { FakeNetwork } from '../sim/network.ts';
import { createRig } from '../sim/rig.ts';

test('the outline knows every ruleset by name', () => {
  expect(RULESET_IDS.toSorted()).toEqual([...RULESETS.keys()].toSorted());
});

/** Someone without the rules, a second into watching an expedition that those pilots fly. */
async function arriveEarly(pilots: number) {
  const rig = createRig({ stream: 'relay', options: { mode: 'expedition' } });
  const { clock, host, random, database } = rig;
  await rig.fly(pilots);
  const game = lazyGame(outline, async () => shooter);
  const network = new FakeNetwork(clock, host, random, { delay: 20, jitter: 0 });
  const { token } = database.newPilot();
  const options = { code: CODE, token, skin: 1, stream: 'relay', loading: true } as const;
  const client = new RoomClient(game, network, options);
  const wait = (ms: number, end = clock.now + ms) => clock.until(() => clock.now >= end);
  await wait(1000);
  expect(client.view.status.state).toBe('joined');
  expect(client.frame()).toBeNull();

  async function expectToFollow() {
    await wait(5000);
    expect(client.view.status.state).toBe('joined');
    expect(client.view.notice).toBeNull();
    expect(rig.world().tick - client.confirmed.tick).toBeLessThan(3 * game.tickRate);
    expect(client.stats.desyncs).toBe(0);
  }
  return { ...rig, game, network, client, expectToFollow };
}

test.each([
  ['a pilot', 1, 2],
  ['a spectator', 4, 0],
])('%s whose rules come after the keyframe follows the match', async (_, pilots, seat) => {
  const { game, client, expectToFollow } = await arriveEarly(pilots);
  await game.lazyRules.load();
  await expectToFollow();
  expect(client.view.seat).toBe(seat);
});

test('so does one whose rules come while the link is down', async () => {
  const { game, client, clock, network, expectToFollow } = await arriveEarly(1);
  network.drop();
  await clock.until(() => client.view.status.state === 'reconnecting');
  await game.lazyRules.load();
  await expectToFollow();
});

test('a download that failed can be tried again', async () => {
  const answers = [() => Promise.reject(new Error('offline')), async () => shooter];
  const { lazyRules } = lazyGame(outline, () => answers.shift()());
  await expect(lazyRules.load()).rejects.toThrow('offline');
  expect(lazyRules.arrived()).toBe(false);
  await lazyRules.load();
  expect(lazyRules.arrived()).toBe(true);
});
