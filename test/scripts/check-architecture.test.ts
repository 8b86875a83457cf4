import { expect, test } from 'vitest';
import { runScript, scratchFolder } from './scratch.ts';

function check(files: Record<string, string>) {
  const inSource = Object.entries(files).map(([file, text]) => [`src/${file}`, text]);
  return runScript('check-architecture.mjs', scratchFolder(Object.fromEntries(inSource)));
}

test('source that follows the rules passes', () => {
  const { status, stdout, stderr } = check({
    'shooter/sim/waves/plan.ts': `
      import { mersenne } from 'pure-rand/generator/mersenne';
      import { MAX_RUNS } from '../../../kit/index.ts';
      import { TICK } from '../units.ts';
      /** Neither Math.sin nor 2 ** 3 counts in a comment, */
      export const plan = { note: 'or Date.now() in a string', Date: Math.floor(TICK / 2) };`,
    'shooter/web/hud.tsx': `import '../../kit/web/index.ts'; import '../../kit/client/index.ts';`,
    'kit/store/records.ts': `import type { Records } from '../room/ports.ts';`,
    'kit/store/0001.sql': 'CREATE TABLE runs (bosses, waves);',
    'kit/cli/run.ts': `child.kill('SIGKILL'); // skill, membership, combobox, emboss`,
    'kit/web/app.tsx': `import '../client/link.ts'; export const app = <p>{Math.sin(1)}</p>;`,
    'cli/main.ts': `import '../kit/cli/run.ts'; import '../shooter/sim/waves/plan.ts';`,
  });
  expect(stderr).toBe('');
  expect(stdout).toContain('6 files');
  expect(status).toBe(0);
});

const FAULTS = [
  ['kit/a.ts', `import '../web/main.tsx';`, 'the kit may not import web/main.tsx'],
  ['kit/api/deep/a.ts', `export * from '../../../shooter/a.ts';`, 'may not import shooter/a.ts'],
  ['shooter/a.ts', `import '../kit/codec/bytes.ts';`, "not part of the kit's surface"],
  ['shooter/b.ts', `import '../kit/web/chat/index.ts';`, "not part of the kit's surface"],
  ['shooter/c.ts', `import '../kit/web/index.ts';`, 'may import kit/web/index.ts'],
  ['shooter/sim/a.ts', `import '../wire/keyframe.ts';`, 'may not import shooter/wire/keyframe.ts'],
  ['shooter/sim/b.ts', `import * as z from 'zod';`, 'the simulation may not import zod'],
  ['kit/client/a.ts', `await import('../web/app.tsx');`, 'may import kit/web/app.tsx'],
  ['kit/client/b.ts', 'await import(name);', 'plain string'],
  ['kit/client/c.ts', `import 'node:fs';`, 'may import node:fs'],
  ['kit/match/a.ts', `type A = import('../room/room.ts').Room;`, 'may import kit/room/room.ts'],
  ['kit/room/a.ts', `import 'cloudflare:workers';`, 'may import cloudflare:workers'],
  ['kit/room/b.ts', `import type { Env } from '../worker/env.ts';`, 'may import kit/worker/env.ts'],
  [
    'kit/web/a.tsx',
    `import '../api/text/name-filter.ts';`,
    'may import kit/api/text/name-filter.ts',
  ],
  ['shooter/sim/c.ts', 'const y = Math.sin(1);', 'Math.sin'],
  ['shooter/bots/a.ts', 'const y = Math.random();', 'Math.random'],
  ['shooter/sim/d.ts', 'const { pow } = Math;', 'Math, other than'],
  ['shooter/sim/e.ts', 'const y = 2 ** 3;', '**'],
  ['shooter/bots/b.ts', 'const y = Date.now();', 'Date'],
  ['shooter/sim/f.ts', 'const y = performance.now();', 'performance'],
  ['kit/b.ts', 'const lastBossSeen = 1;', '"boss"'],
  ['kit/c.ts', 'const MAX_ENEMIES = 1;', '"enemies"'],
  ['kit/d.ts', '// One for each weapon.', '"weapon"'],
  ['kit/e.ts', 'const total = run.kills;', '"kills"'],
  ['kit/web/a.css', '.ship-picker {}', '"ship"'],
] as const;

test('each kind of fault is reported with its file, its line and its cause', () => {
  const files = FAULTS.map(([file, line]) => [file, `/* The fault is on line 2. */\n${line}`]);
  const { status, stderr } = check(Object.fromEntries(files));
  for (const [file, , cause] of FAULTS) {
    const reports = stderr.split('\n').filter((line) => line.startsWith(`src/${file}:2: `));
    expect(reports.join('\n'), file).toContain(cause);
  }
  expect(status).toBe(1);
});

test.each([
  [
    'two files, by their types alone',
    { 'kit/a.ts': `import type { B } from './b.ts';`, 'kit/b.ts': `export type * from './a.ts';` },
    'kit/a.ts > kit/b.ts > kit/a.ts',
  ],
  [
    'three deep folders, though no file is in a circle',
    {
      'kit/web/x/a/1.ts': `import '../b/2.ts';`,
      'kit/web/x/b/1.ts': `import '../c/deeper/2.ts';`,
      'kit/web/x/c/1.ts': `import '../a/2.ts';`,
    },
    'kit/web/x/a > kit/web/x/b > kit/web/x/c > kit/web/x/a',
  ],
  [
    'a file and the folder beside it',
    { 'shooter/a.ts': `import './b/1.ts';`, 'shooter/b/2.ts': `import '../a.ts';` },
    'shooter/a.ts > shooter/b > shooter/a.ts',
  ],
])('a circle of %s fails', (_, files, circle) => {
  const { status, stderr } = check(files);
  expect(stderr).toContain(circle);
  for (const file of Object.keys(files)) expect(stderr).toContain(`${file}:1 imports`);
  expect(status).toBe(1);
});

test("a folder outside the two halves fails, and so does a kit file with a shooter's name", () => {
  const { status, stderr } = check({ 'utils/a.ts': '', 'kit/waves.ts': '' });
  expect(stderr).toContain('src/utils/a.ts: it belongs to neither');
  expect(stderr).toContain('src/kit/waves.ts:0: "waves"');
  expect(status).toBe(1);
});
