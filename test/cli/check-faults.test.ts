import { expect, test } from 'vitest';
import { checkGame } from '../../src/kit/cli/check/index.ts';
import { gameText, type Parts, writeFiles, writeGame } from './check-games.ts';

const faultsOf = async (file: string, options = {}) =>
  (await checkGame(file, { quick: true, ...options })).faults.join('\n');

/** No play comes here, so only the scan can find it. */
const rarely = (code: string) => `if (world.n === -1) { ${code} }`;

// biome-ignore format: a game to a row
const UNFIT: [string, Parts, ...RegExp[]][] = [
  ['calls that differ between players, however they are spelled',
    { step: `const g = globalThis, name = (text) => text.trim(); g.Math[name('random')](); g[name('Date')].now(); new g[name('Date')](); g[name('performance')].now(); g[name('crypto')].randomUUID(); g[name('setTimeout')](end); 'a'[name('localeCompare')]('b'); g.Math[name('cos')](1); world.n = tick ** (tick / 3 + 1); world.n = (tick + 1) ** (tick / 3)` },
    /game.js:6: Math.random .* random\(\)/, /:6: Date.now reads a clock/, /:6: Date reads/, /:6: performance.now/, /:6: crypto.randomUUID/,
    /:6: setTimeout/, /:6: localeCompare depends on the player's locale/, /:6: Math.cos .* math.cos from edgewing\/kit/, /:6: \*\* and Math.pow .* math.pow/],
  ['the same calls where no play goes',
    { top: 'const { sin } = Math, M = Math, { now } = Date; class V { turn() { return Math.acos(0.1); } } const kinds = { odd: () => Math.exp(2) }; function far() { return Math.hypot(1, 2); }',
      step: rarely('sin(1); M.tan(1); now(); far(); new V().turn(); kinds[world.kind](); [1].map(Math.log); world.n ** 1.5; Math.random(); new Intl.Collator(); (1).toLocaleString()') },
    /:6: Math.sin/, /:6: Math.tan/, /:6: Date.now/, /:2: Math.hypot/, /:2: Math.acos/, /:2: Math.exp/, /:6: Math.log/, /:6: \*\*/, /:6: Math.random/, /Intl.Collator/, /toLocaleString/],
  ['Math.random in create, and a clock in score', { create: 'r: Math.random()', score: 'Date.now() % 2' }, /:4: Math.random/, /:8: Date.now/],
  ['a clock read at load', { top: 'const t = {}; function init() { t.day = Date.now(); } init();', create: 'day: t.day' }, /world.day is .* fresh load/, /:2: Date.now/],
  ['a table of sines', { top: 'const T = []; for (let i = 0; i < 9; i++) T.push(Math.round(Math.sin(i)));', step: 'world.n = T[tick % 9]' }, /:2: Math.sin/],
  ['a timer set at load', { top: 'setInterval(() => {}, 10);' }, /:2: setInterval/],
  ['a variable of the module', { top: 'let count = 0;', step: 'if (tick >= 7) world.n = ++count' }, /On tick \d, world.n is \d+, but \d+ when/, /outside the world.* They change count \(.*game.js:6\)/],
  ['a variable that only a restart loses', { top: 'let pace = 0;', step: 'if (tick === 1) pace = 2; world.n += pace' }, /world.n is .* a save and a restore.* pace/],
  ['a constant that is changed in the world', { top: 'const START = { hp: 0 };', step: 'world.me ??= START; world.me.hp++' }, /world.me.hp is .* outside the world/],
  ['a global', { step: 'world.n = globalThis.count = (globalThis.count ?? 0) + 1' }, /On tick 1, world.n is 1, but/],
  ['one object at two paths', { create: 'list: [{ hp: 0 }]', step: 'world.it ??= world.list[0]; world.it.hp++' }, /world.list\[0\].hp is .* world.list\[0\] and world.it are one object/],
  ['events that differ', { top: 'let count = 0;', step: 'emit({ n: count++ })' }, /events\[0\].data.n is/],
  ['scores that differ', { top: 'let count = 0;', score: 'count++' }, /the score of player 1 is/],
  ['a Map that lasts one tick', { step: 'world.n = tick === 77 ? new Map() : 0' }, /On tick 77, world.n is an instance of Map, which is not plain data/],
  ['a getter from create', { create: 'get twice() { return 2; }' }, /At the start, world.twice is a getter/],
  ['an event that is not plain', { step: 'emit({ who: new Set() })' }, /:6: On tick 1, event.who is an instance of Set/],
  ['a throw', { step: 'if (tick === 30) world.no.such = 1' }, /game.js:6: On tick 30, step throws. TypeError/],
  ['a throw when a player comes back', { create: 'gone: []', step: `world.gone = [...new Set([...world.gone, ...left])]; if (joined.some((id) => world.gone.includes(id))) throw new Error('Back')` }, /step throws. Back/],
  ['a throw under one option', { more: 'options: { size: choice([1, 2, 3]) }', step: `if (options.size === 3) throw 'no'` }, /step throws. no.*size 3/],
  ['a global that only Node has', { step: 'world.n = process.uptime()' }, /:6: .* process is not defined/],
  ['an async step', { more: 'async step() {}' }, /step is async/],
  ['a step that returns a new world', { more: 'step: (world) => ({ ...world, n: 1 })' }, /step returns a new world/],
  ['an endless loop', { step: 'while (tick === 12) world.n++' }, /game.js:6: On tick 12, step never returns/],
  ['an endless loop that fills the memory', { create: 'list: []', step: 'while (tick === 3) world.list.push(1.5)' }, /On tick 3, step never returns/],
  ['an endless loop at load', { top: 'for (let i = 0; i < 9; ) globalThis.i = i;' }, /game.js:2: The game never finishes loading/],
  ['a world that is too big', { step: `world.map = 'x'.repeat(600000)` }, /the limit is 524288. Most of it is in world.map/],
  ['a slow step', { more: 'tickRate: 60', step: 'for (let i = 0; i < 5e6; i++) world.n = Math.sqrt(world.n + i)' }, /step is too slow/],
  ['a score with a fraction', { score: '0.5' }, /score gives 0.5 for player 1/],
  ['a score below zero', { score: 'Math.floor(world.at[id])' }, /score gives -\d/],
  ['a score that changes the world', { score: 'world.n++' }, /score changes world.n from 0 to 1/],
  ['a bot that throws', { more: 'bot: (world) => world.no.such' }, /:9: On tick \d+, bot throws/],
  ['a bot that gives an unknown field', { more: 'bot: () => ({ y: 1 })' }, /bot throws. There is no input "y"/],
  ['a missing view', { more: `view: './view.js'` }, /view is missing.*view.js/],
  ['a definition that is refused', { more: 'seats: 17' }, /game.js:3: .* seats must be a whole number from 1 to 16/],
];

test.concurrent.each(UNFIT)('the check refuses %s', async (_, parts, ...causes) => {
  const faults = await faultsOf(writeGame(parts));
  for (const cause of causes) expect(faults).toMatch(cause);
});

test.concurrent('a full check reaches a fault that comes late and lasts a tick', async () => {
  const file = writeGame({ step: 'world.n = 1 / (tick - 3000)' });
  const faults = await faultsOf(file, { quick: false, matches: 1 });
  expect(faults).toMatch(/On tick 3000, world.n is Infinity/);
});

test.concurrent('a fault past the ticks that are compared is traced to its first tick', async () => {
  const file = writeGame({ step: 'if (tick === 12_345) world.n = 0 / 0' });
  const faults = await faultsOf(file, { quick: false, matches: 1 });
  expect(faults).toMatch(/On tick 12345, world.n is NaN/);
});

test.concurrent('a full check follows a growing world to the limit', async () => {
  const file = writeGame({ create: 'log: []', step: 'world.log.push({ tick, r: random() })' });
  const faults = await faultsOf(file, { quick: false, matches: 1 });
  expect(faults).toMatch(/a room cannot save the world.* Most of it is in world.log/);
});

test.concurrent('previous versions are checked, with lines in their own files', async () => {
  const old = gameText({ step: 'world.n = 0 / 0', score: 'Math.random()', more: `id: 'toy-0'` });
  const file = writeFiles({
    'game.mts': gameText({
      top: `import old from './old rules 100%.ts';`,
      more: 'previous: [old]',
    }),
    'old rules 100%.ts': old,
  });
  const faults = await faultsOf(file);
  expect(faults).toMatch(/world.n is NaN.*toy-0/);
  expect(faults).toMatch(/old rules 100%.ts:8: Math.random/);
});
