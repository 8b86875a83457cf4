import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findFlaw } from '../../src/kit/cli/check/play/plain-data.ts';
import { loadGame } from '../../src/kit/cli/game-file/index.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import { encodeReplay } from '../../src/kit/match/replay.ts';
import { gameText, writeFiles, writeGame } from './check-games.ts';
import { COMMAND } from './command.ts';

const edgewing = (args: string[], options = {}) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [COMMAND, ...args],
      { ...options, encoding: 'utf8' },
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

test('the commands load the same build of a package as a room does', async () => {
  const text = `export default {
    id: process.env.NODE_ENV, seats: 1, tickRate: 1, input: {}, create() {}, step() {}, score() {},
  };`;
  expect((await loadGame(writeFiles({ 'game.ts': text }))).id).toBe('production');
});

describe('a game file that does not load', () => {
  test.each([
    ['a syntax error', 'const a = 1;\nconst = 2;', /game.ts:2: Expected/],
    ['a bad import', `\nexport { default } from './gone.ts';`, /game.ts:2: Could not resolve/],
    [
      'a name that the kit lacks',
      `import { dice } from 'edgewing/kit'; export default dice();`,
      /in "edgewing\/kit" for import "dice"/,
    ],
    [
      "Node's modules",
      `export { default } from 'node:fs';`,
      /game.ts:1: .*cannot import "node:fs"/,
    ],
    ['no default export', 'export const game = {};', /game.ts: It has no default export/],
    ['another default export', 'export default 1;', /must be the result of calling defineGame/],
    [
      'a throw',
      `type T = 1;\n\nthrow new Error('Not yet');\nexport default 1;`,
      /game.ts:3: The game does not load. Not yet.$/,
    ],
    ['an endless loop', 'for (;;);\nexport default 1;', /endless loop/],
  ])('has %s named', async (name, text, cause) => {
    const seconds = name === 'an endless loop' ? 0.2 : undefined;
    await expect(loadGame(writeFiles({ 'game.ts': text }), seconds)).rejects.toThrow(cause);
  });
});

test.each([
  [{ a: [1, Number.NaN] }, 'world.a[1] is NaN'],
  [{ a: undefined }, 'world.a is undefined'],
  [{ 'a b': 1n }, 'world["a b"] is a bigint'],
  [{ a() {} }, 'world.a is a function'],
  [{ a: Symbol() }, 'world.a is a symbol'],
  [{ [Symbol()]: 1 }, 'world has a symbol as a key'],
  [{ a: new Date(0) }, 'world.a is an instance of Date'],
  [{ a: new Uint8Array(1) }, 'world.a is an instance of Uint8Array'],
  [{ a: new (class Ball {})() }, 'world.a is an instance of Ball'],
  [{ a: Object.assign([1], { '-1': 2 }) }, 'world.a[-1] is not an index'],
  [{ a: new Array(1e9) }, 'world.a has 1000000000 items'],
  [((a) => Object.assign(a, { b: [a] }))({}), 'world.b[0] is a circular reference'],
])('data that is not plain is named by its path, case %#', (world, flaw) => {
  expect(findFlaw(world, 'world')).toContain(flaw);
});

describe.concurrent('edgewing check', () => {
  test('passes a fit game, from where the user typed it, with a summary', async () => {
    const env = {
      ...process.env,
      INIT_CWD: dirname(writeGame({ step: 'if (tick === 50) end()' })),
    };
    const { status, stdout } = await edgewing(['check', '--game', 'game.js', '--matches', '2'], {
      env,
    });
    expect(stdout).toMatch(/Matches +5, of which the game ended \d.*x to 1\/32.*is fit to host/s);
    expect(status).toBe(0);
  });

  test('exits with 1 and the cause for a game that is unfit or does not load', async () => {
    const cwd = dirname(writeGame({ step: 'world.n = Math.random()' }, { 'bad.js': '}' }));
    const unfit = await edgewing(['check', '--game', 'game.js'], { cwd });
    expect(unfit).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^game.js:6: Math.random/),
    });
    const broken = await edgewing(['check', '--game', 'bad.js', '--json'], { cwd });
    expect(broken.status).toBe(1);
    expect(JSON.parse(broken.stdout)).toMatchObject({
      fit: false,
      faults: ['bad.js:1: Unexpected "}".'],
    });
  });

  test.each([
    [['--game', 'no-such.js'], 'there is no such file'],
    [['--game', '.'], 'it is a folder'],
    [['--seed', 'x'], '--seed'],
  ])('exits with 2 for %j', async (flags, cause) => {
    expect(await edgewing(['check', ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('checks the built-in game when given no other', async () => {
    const { status, stdout } = await edgewing(['check', '--quick']);
    expect(stdout).toMatch(/^classic-1, swarm-1.*is fit to host/s);
    expect(status).toBe(0);
  });
});

describe.concurrent('edgewing verify --game', () => {
  const RULES = { step: 'world.n++', score: 'world.n' };

  async function recordReplay(): Promise<string> {
    const file = writeGame(RULES);
    const game = toGame(await loadGame(file));
    const world = game.create({ ruleset: 'toy-1', seed: 5, speedPercent: 100 });
    const journal = new JournalWriter(game);
    while (world.tick < 40) {
      const entry = world.tick === 0 ? [{ type: 'join', seat: 1, run: 0, skin: 1 } as const] : [];
      journal.append(entry);
      game.step(world, entry);
    }
    const path = join(dirname(file), 'match.replay');
    const crew = [{ pilotId: 'ADA23456', bot: false, score: 40 }];
    const details = { matchId: '7KQ2M9XW4HTB', mode: 'toy-1', finishedAt: 1_797_422_400_000, crew };
    const outcome = { setup: world.setup, ticks: 40, hash: hashOf(game, world) };
    writeFileSync(path, encodeReplay({ ...details, ...outcome, journal: journal.bytes() }));
    return path;
  }

  const NEXT = {
    top: `import old from './old.js';`,
    more: `id: 'toy-2', seats: 2, previous: [old]`,
  };

  test.each([
    ['the same rules', RULES, 0, /Verified/],
    ['a later version that keeps them', NEXT, 0, /Verified/],
    ['changed rules', { ...RULES, step: 'world.n += 2' }, 1, /rules of "toy-1" have changed/],
    ['rules that now throw', { ...RULES, step: 'world.a.b' }, 1, /at tick 1 .*\n.*have changed/],
    ['another game', { more: `id: 'other-1'` }, 2, /"toy-1"/],
    ['no game', null, 2, /"toy-1".*--game/],
  ])('under %s', async (_, parts, status, said) => {
    const flags = parts ? ['--game', writeGame(parts, { 'old.js': gameText(RULES) })] : [];
    const result = await edgewing(['verify', await recordReplay(), ...flags]);
    expect(result.stdout + result.stderr).toMatch(said);
    expect(result.status).toBe(status);
  });
});

test("load takes its limits from the game's file", async () => {
  const flags = [
    '--rooms',
    '1',
    '--seconds',
    '1',
    '--pilots',
    '7',
    '--game',
    writeGame({ more: 'seats: 6' }),
  ];
  const { status, stderr } = await edgewing(['load', 'http://localhost:1', ...flags]);
  expect(stderr).toMatch(/--pilots.*from 1 to 6/);
  expect(status).toBe(2);
});
