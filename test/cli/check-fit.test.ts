import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGame } from '../../src/kit/cli/check/index.ts';
import { loadGame } from '../../src/kit/cli/game-file/index.ts';
import { recordRules } from '../../src/kit/cli/rules-lock.ts';
import { gameText, type Parts, writeGame } from './check-games.ts';

const check = (parts: Parts, files = {}) =>
  checkGame(writeGame(parts, files), { quick: true, matches: 2 });

// biome-ignore format: a game to a row
const FIT: [string, Parts][] = [
  ['ends at once', { step: 'end()' }],
  ['has one seat, one tick a second and no input', { more: 'seats: 1, tickRate: 1, input: {}, step(world) { world.n++; }' }],
  ['counts on someone being present', { step: 'world.n = players[0].id', score: 'world.at[id].toFixed().length' }],
  ['logs, deletes keys, leaves holes, sorts, and uses Maps and classes within a step',
    { top: 'console.log("hello"); class V { constructor(x) { this.x = x; } angle() { return Math.atan2(1, this.x); } }', create: 'holes: [], zero: -0',
      step: 'console.log(tick); globalThis.console.error(tick); for (const id of left) delete world.at[id]; world.holes[tick % 40 * 2] = 1; world.n = new Map([[1, new V(2)]]).get(1).x + new Set([1]).size; world.angle = 1; world.n += world.angle; players.sort((a, b) => b.id - a.id)' }],
  ['uses exact maths, and the kit’s',
    { top: 'const { sqrt, PI } = Math; const BIG = 2 ** 32; /* Math.sin(1) */', create: `note: 'Math.random() and Date.now()'`,
      step: 'world.n = sqrt(random() ** 2 + Math.pow(PI, 2)) + Math.fround(0.1) + Math.imul(tick, 3) / BIG + 0.5 ** (tick % 9) + (tick % 9) ** 3 + Number(2n ** 3n) + math.sin(tick) + math.pow(tick, 0.3) + new Date(0).getTime()' }],
  ['keeps a cache and a frozen table', { top: 'const cache = new Map(); const TABLE = Object.freeze({ a: 1 });', step: 'if (!cache.has(tick % 9)) cache.set(tick % 9, tick % 9 * 2); world.n = cache.get(tick % 9); world.table = TABLE' }],
  ['shares an object that it never changes', { step: 'world.a = world.b = { tick }; world.last = players[0].input' }],
  ['has a bot that is not deterministic',
    { top: 'const MOOD = Math.random(), WOBBLE = [1, 2].map(Math.sin); const aim = () => Math.cos(Date.now()) * WOBBLE[0]; const tools = { roll: () => Math.random(), twice: (x) => x * 2 };',
      step: 'world.n = tools.twice(tick)', more: 'bot: (world) => { world.n = 0; return { x: aim() * MOOD, go: tools.roll() > 0.5 }; }' }],
  ['names hazards that it never calls',
    { top: 'const DEBUG = false; const performance = { now: () => 1 }; const pick = (list, roll = Math.random) => list[Math.floor(roll() * list.length)]; export const draw = () => Math.sin(1);',
      step: 'if (DEBUG) console.log(Date.now()); world.n = pick([1, 2], random) + performance.now()' }],
  ['returns a part of the world by chance', { more: 'step: (world, { tick }) => (world.at = { tick })' }],
];

test.concurrent.each(FIT)('the check passes a game that %s', async (_, parts) => {
  expect(await check(parts)).toMatchObject({ faults: [], warnings: [] });
});

test.concurrent('a game may import JSON and packages, and wait as it loads', async () => {
  const { faults } = await check(
    {
      top: `import map from './map.json'; import { twice } from 'tools'; const size = await twice(map.size);`,
      step: 'world.n = size',
      more: `view: './view.js'`,
    },
    {
      'map.json': '{ "size": 2 }',
      'view.js': '',
      'node_modules/tools/index.js':
        'exports.twice = (x) => x * 2; exports.roll = () => Math.random();',
    },
  );
  expect(faults).toEqual([]);
});

test.concurrent('what is doubtful but repeatable gets a warning', async () => {
  const { faults, warnings } = await check({
    step: 'options.size = 2; world.order = [1, 2, 3].sort(() => random() - 0.5)',
  });
  expect(faults).toEqual([]);
  expect(warnings.join()).toMatch(/step changes its options.*game.js:6: A sort whose comparison/);
});

test.concurrent('a world whose growth stops short of the limit passes', async () => {
  const step = 'if (tick < 9000) world.log.push(random())';
  expect((await check({ create: 'log: []', step })).faults).toEqual([]);
});

test.concurrent('rules that changed since they were deployed are a fault', async () => {
  const file = writeGame({ step: 'world.n++' });
  await recordRules(file, await loadGame(file));
  writeFileSync(file, gameText({ step: 'world.n--' }));
  expect((await checkGame(file, { quick: true })).faults.join()).toMatch(/have changed since/);
});
