import { expect, test } from 'vitest';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { button } from '../../src/public/kit.ts';
import dash from '../define/dash.ts';
import { createRig } from '../sim/rig.ts';

const rigFor = (parts = {}) =>
  createRig({ game: toHostedGame({ ...dash, step() {}, ...parts }), stream: 'relay' });

const streamsOf = (people) =>
  people.map(({ client }) => (client.frame().relayed ? 'relay' : 'inputs'));

test.each([
  [4, {}, 'relay'],
  [5, {}, 'inputs'],
  [8, { input: { go: button() } }, 'relay'],
  [8, { tickRate: 4 }, 'relay'],
])('%i players who ask for the relay stream, with %j, get %s', async (count, parts, stream) => {
  const { fly, clock } = rigFor(parts);
  const people = await fly(count);
  await clock.run(2000);
  expect(streamsOf(people)).toEqual(new Array(count).fill(stream));
});

test('one who makes a running match too busy gets ticks, and plays in step with the rest', async () => {
  const { fly, person, clock, world } = rigFor({ step: dash.step });
  const people = await fly(4);
  people.push(person());
  await clock.until(() => world().present.length === 5);
  for (const { client } of people) client.setKeys(128);
  await clock.run(3000);
  expect(streamsOf(people)).toEqual(['relay', 'relay', 'relay', 'relay', 'inputs']);
  for (const { client } of people) {
    expect(client.stats.desyncs).toBe(0);
    expect(Math.min(...Object.values(client.confirmed.world.at))).toBeGreaterThan(20);
  }
});
