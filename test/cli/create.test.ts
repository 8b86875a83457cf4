import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { transformSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { addCreate } from '../../src/kit/cli/commands/create.ts';
import { projectFiles } from '../../src/kit/cli/project/files.ts';
import { projectNames } from '../../src/kit/cli/project/names.ts';
import { assertGame } from '../../src/kit/define/define-game.ts';
import starter from '../../starter/game.ts';

test.each([
  ['my-game', 'my-game', 'My game'],
  ['Café  Rush', 'cafe-rush', 'Café Rush'],
  ["Tom’s $& 'game'\\", 'toms-game', "Tom’s $& 'game'\\"],
  ['ゲーム', 'my-game', 'ゲーム'],
  ['edgewing', 'my-game', 'Edgewing'],
  ['___', 'my-game', 'My game'],
  ['a'.repeat(27) + '-b'.repeat(30), 'a'.repeat(27), `A${'a'.repeat(26)}${' b'.repeat(6)}`],
])('the folder %s gives a sound game', (folder, slug, title) => {
  expect(projectNames(folder)).toEqual({ slug, title });
  assertGame({ ...starter, id: `${slug}-1`, name: title });
  const { code } = transformSync(projectFiles(folder)['game.ts'], {
    loader: 'ts',
    charset: 'utf8',
  });
  expect(code).toContain(`id: "${slug}-1"`);
  expect(code).toContain(`name: ${JSON.stringify(title)}`);
});

test('a folder that is in use is left as it is', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing-create-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'game.ts'), 'mine');
  for (const target of [folder, join(folder, 'game.ts')]) {
    const program = new Command();
    addCreate(program);
    await expect(program.parseAsync(['create', target], { from: 'user' })).rejects.toThrow(
      'in use',
    );
  }
  expect(readdirSync(folder)).toEqual(['game.ts']);
});
