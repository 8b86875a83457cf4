// Follows docs/authors/tutorial.md as a new author would: every command, and every change.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { eventually, run, start } from './programs.ts';

/** Each code block, with the file that the text before it last named. */
function stepsOf(page) {
  let file = '';
  return [...page.matchAll(/[Ii]n `([\w./]+\.ts)`:|```(.*)\n([\s\S]*?)```/g)].flatMap(
    ([, named, kind, text]) => {
      file = named ?? file;
      return named ? [] : { kind, file, lines: text.trimEnd().split('\n') };
    },
  );
}

function applyDiff(path, lines) {
  const without = (sign) =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join('');
  const pieces = readFileSync(path, 'utf8').split(without('+'));
  expect(pieces, `${path} has this once:\n${without('+')}`).toHaveLength(2);
  writeFileSync(path, pieces.join(without('-')));
}

test('the tutorial works as written, from the packed package', { timeout: 900_000 }, async () => {
  const home = mkdtempSync(join(tmpdir(), 'edgewing tutorial '));
  let server;
  onTestFinished(async () => {
    await server?.stop();
    rmSync(home, { recursive: true });
  });
  writeFileSync(join(home, 'package.json'), '{}');
  await run(home, 'npm', 'install', '--prefer-offline', inject('tarball'));
  const page = readFileSync(join(home, 'node_modules/edgewing/docs/authors/tutorial.md'), 'utf8');

  let folder = home;
  let url = '';
  const printed = [];
  for (const { kind, file, lines } of stepsOf(page)) {
    if (kind === 'diff') applyDiff(join(folder, file), lines);
    else
      for (const line of lines) {
        if (line.startsWith('cd ')) {
          folder = join(folder, line.slice(3));
          // The project must stand without the copy that made it.
          rmSync(join(home, 'node_modules'), { recursive: true });
          for (const name of ['game.ts', 'view.ts']) {
            expect(readFileSync(join(folder, name), 'utf8').split('\n').length).toBeLessThan(100);
          }
        } else if (line === 'npm start') {
          // The script's own command, since npm would not pass on the signal that stops it.
          const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
          const [bin, ...args] = `${scripts.start} --port 0 --inspector-port 0`.split(' ');
          server = start(folder, join(folder, 'node_modules/.bin', bin), ...args);
          [url] = await server.says(/(?<=Ready on )http:\/\/\S+/);
          expect(await (await fetch(url)).text()).toContain('<title>My game</title>');
        } else if (kind === 'sh fails') {
          await expect(run(folder, 'sh', '-c', line)).rejects.toThrow(/game\.ts:\d+/);
          await server.says(/Math\.(cos|sin)/);
        } else {
          printed.push(await run(folder, 'sh', '-c', line));
        }
      }
  }

  expect(printed.join('')).toContain('a short match lasts ten seconds');
  expect(printed.at(-1)).toContain('env.DB (my-game)');
  await eventually(async () => {
    for (const mode of ['my-game-1', 'my-game-2']) {
      expect((await fetch(`${url}/api/leaderboard?mode=${mode}`)).status).toBe(200);
    }
  });
});
