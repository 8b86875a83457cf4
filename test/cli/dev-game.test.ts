import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { loadGame } from '../../src/kit/cli/game-file/index.ts';
import { joinRoom } from '../../src/public/client.ts';
import { eventually, run, start } from '../install/programs.ts';
import { gameFolder, gameSource, viewSource } from '../support/game-folder.ts';
import { COMMAND } from './command.ts';

async function dev(folder, ...flags) {
  const program = start(
    folder,
    process.execPath,
    COMMAND,
    'dev',
    '--ip',
    '127.0.0.1',
    ...flags,
    '--port',
    '0',
  );
  onTestFinished(() => program.stop());
  const [, url] = await program.says(/Ready on (http:\/\/127\.0\.0\.1:\d+)/);
  const text = async (path) => (await fetch(url + path)).text();
  const post = async (path, token?) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    return (await fetch(url + path, { method: 'POST', headers, body: '{}' })).json();
  };
  const serves = (path, words) => eventually(async () => expect(await text(path)).toContain(words));
  return { ...program, url, text, post, serves };
}

test('each save is served, checked and traced to its line, and a broken one changes nothing', async () => {
  const rules = (parts) => `import { name } from './name.js';\n${gameSource(`name, ${parts}`)}`;
  const { folder, file, save } = gameFolder({
    'game.js': rules(''),
    'name.js': "export const name = 'One';",
  });
  const server = await dev(folder, '--game=game.js');
  await server.serves('/', '<title>One');

  save('name.js', "export const name = 'Two';");
  await server.serves('/', '<title>Two');
  await server.serves('/api/openapi.json', 'Two');

  save('name.js', "\nexport const name = 'Three");
  await server.says(/name\.js:2: Unterminated string.*\n.*still running/);
  await server.serves('/', '<title>Two');

  save('name.js', "export const name = 'Four';");
  save('game.js', rules("view: './view.js'"));
  await server.says(/view\.js, but there is no such file/);
  save('view.js', viewSource());
  await server.serves('/', '<title>Four');
  const startScript = async () => /start-\w+/.exec(await server.text('/'))[0];
  const before = await eventually(startScript);
  save('view.js', viewSource('console.log(1);'));
  await eventually(async () => expect(await startScript()).not.toBe(before));
  save('public/sounds/new.txt', 'a new file');
  await server.serves('/sounds/new.txt', 'a new file');

  save('game.js', rules("step() { throw new Error('Oops'); }"));
  await server.says(/Fault: .*Oops/);
  save('name.js', "export const name = 'Five';");
  await server.serves('/api/openapi.json', 'Five');
  await eventually(async () => {
    const { token } = await server.post('/api/pilots');
    const { code } = await server.post('/api/rooms', token);
    const room = await joinRoom({
      game: await loadGame(file),
      server: server.url,
      code,
      token,
      WebSocket,
    });
    onTestFinished(() => room.leave());
    room.start();
  });
  await server.says(/at .*step \(.*game\.js:7:\d+\)/);

  // Each reload drops every socket, so none may come without a save.
  const [output] = await server.says(/.*/s);
  expect(output.match(/Reloading/g).length).toBeLessThanOrEqual(output.match(/Built/g).length);

  expect(await server.stop('SIGINT')).toBe(0);
  expect(readdirSync(join(folder, '.wrangler/tmp'))).toEqual([]);
}, 240_000);

test('two games in one folder read its variables, and share no pilot even in one state folder', async () => {
  const { folder } = gameFolder({
    'a.js': gameSource('', 'alpha-1'),
    'b.js': gameSource('', 'beta-1'),
    '.dev.vars': 'TICKS_PER_ALARM=50\n',
  });
  const [a, b] = await Promise.all([dev(folder, '--game', 'a.js'), dev(folder, '--game', 'b.js')]);
  await a.says(/env\.TICKS_PER_ALARM \("\(hidden\)"\)/);
  for (let count = 0; count < 10; count++) {
    const unread = await fetch(`${a.url}/api/rooms`, { method: 'POST', body: ' '.repeat(200_000) });
    expect([unread.status, await unread.json()]).toMatchObject([413, {}]);
  }
  const { id } = await a.post('/api/pilots');
  await a.serves(`/api/pilots/${id}`, id);
  await b.serves(`/api/pilots/${id}`, 'not_found');
  expect(await Promise.all([a.stop(), b.stop()])).toEqual([0, 0]);
  await expect(fetch(a.url)).rejects.toThrow();

  const visitor = await dev(folder, '--game', 'b.js', '--persist-to', '.wrangler/games/alpha');
  await visitor.serves(`/api/pilots/${id}`, 'not_found');
  await visitor.stop();
  await (await dev(folder, '--game', 'a.js')).serves(`/api/pilots/${id}`, '"name"');
}, 240_000);

test('a game that does not load stops the command with the cause', async () => {
  const { folder } = gameFolder({ 'game.js': gameSource('tickRate: 0') });
  const failure = run(folder, process.execPath, COMMAND, 'dev', '--game', 'game.js');
  await expect(failure).rejects.toThrow(/game\.js:2: .*tickRate must be/);
});
