import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
/** A script that saw VITEST would leave its SQL imports to a test runner that is not there. */
const env = { ...process.env, VITEST: undefined };

test.each(['balance', 'bench', 'simulate', 'golden', 'fixtures', 'build:package'])(
  'npm run %s explains itself, and refuses a flag that it does not know',
  (name) => {
    const file = scripts[name].split(' ').at(-1);
    const run = (flag) =>
      spawnSync(process.execPath, ['--import', 'tsx', file, flag], { encoding: 'utf8', env });
    expect(run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: npm run ${name}`),
    });
    expect(run('--nonsense')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("unknown option '--nonsense'"),
    });
  },
);
