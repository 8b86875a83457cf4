import { expect, test } from 'vitest';
import { runScript, scratchFolder } from './scratch.ts';

const check = (files) => runScript('check-architecture.mjs', scratchFolder(files));

test('source that follows the rules passes', () => {
  const { status, stdout, stderr } = check({
    'src/game/waves/plan.ts': `
      import { mersenne } from 'pure-rand/generator/mersenne';
      import { TICK } from '../units.ts';
      /** Neither Math.sin nor 2 ** 3 counts in a comment, */
      export const plan = { note: 'or Date.now() in a string', Date: Math.floor(TICK / 2) };`,
    'src/kit/store/records.ts': `import type { Records } from '../room/ports.ts';`,
    'src/kit/web/app.tsx': `import '../client/link.ts'; export const app = <p>{Math.sin(1)}</p>;`,
  });
  expect(stderr).toBe('');
  expect(stdout).toContain('3 files');
  expect(status).toBe(0);
});

test.each([
  ['game/a.ts', `import { x } from '../room/room.ts';`, 'game/ may not import room/room.ts'],
  ['game/a.ts', `import * as z from 'zod';`, 'game/ may not import zod'],
  ['api/deep/a.ts', `export * from '../../game/world.ts';`, 'may not import game/world.ts'],
  ['client/a.ts', `await import('../web/app.tsx');`, 'may not import web/app.tsx'],
  ['match/a.ts', `type A = import('../room/room.ts').Room;`, 'may not import room/room.ts'],
  ['store/a.ts', `import type { Room } from '../room/room.ts';`, 'may not import room/room.ts'],
  ['room/a.ts', `import 'cloudflare:workers';`, 'may not import cloudflare:workers'],
  ['web/a.tsx', `import '../api/name-filter.ts';`, 'may not import api/name-filter.ts'],
  ['game/a.ts', 'const y = Math.sin(1);', 'Math.sin'],
  ['bots/a.ts', 'const y = Math.random();', 'Math.random'],
  ['game/a.ts', 'const { pow } = Math;', 'Math, other than'],
  ['game/a.ts', 'const y = 2 ** 3;', '**'],
  ['bots/a.ts', 'const y = Date.now();', 'Date'],
  ['game/a.ts', 'const y = performance.now();', 'performance'],
])('%s fails on %s', (file, line, cause) => {
  const { status, stderr } = check({ [`src/${file}`]: `// The fault is on line 2.\n${line}` });
  expect(stderr).toContain(`src/${file}:2: `);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
});

test('a folder that the table does not know fails', () => {
  const { status, stderr } = check({ 'src/utils/a.ts': '' });
  expect(stderr).toContain('not in the import table');
  expect(status).toBe(1);
});
