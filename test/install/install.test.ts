import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { gameSource, viewSource } from '../support/game-folder.ts';
import { eventually, run, start } from './programs.ts';

/** What `npm install` is given. */
const SOURCES = {
  tarball: () => inject('tarball'),
  async 'git URL'() {
    const gitFolder = await run(PROJECT_ROOT, 'git', 'rev-parse', '--git-common-dir');
    const head = await run(PROJECT_ROOT, 'git', 'rev-parse', 'HEAD');
    return `git+${pathToFileURL(resolve(PROJECT_ROOT, gitFolder.trim()))}#${head.trim()}`;
  },
};

const WITH_WEBSOCKET = 'WebSocket' in globalThis ? [] : ['--experimental-websocket'];

async function post(url, body, token?) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

const get = async (url) => (await fetch(url)).json();

async function install(folder, source, ...flags) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', '--prefer-offline', ...flags, await SOURCES[source]());
  cpSync(join(PROJECT_ROOT, 'test/install/consumer'), folder, { recursive: true });
  await run(folder, join(PROJECT_ROOT, 'node_modules/.bin/tsc'), '-p', '.');
}

async function consume(folder, name, ...args) {
  const call = `(await import('./play.js')).${name}(...${JSON.stringify(args)})`;
  const code = `console.log(JSON.stringify(await ${call}))`;
  const flags = [...WITH_WEBSOCKET, '--input-type=module', '--eval', code];
  return JSON.parse(await run(folder, process.execPath, ...flags));
}

test('without optional packages there is no wrangler, and only the commands that run it miss it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing lean '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await install(folder, 'tarball', '--omit=optional');
  const packages = readdirSync(join(folder, 'node_modules'));
  expect(packages.filter((name) => /wrangler|workerd|miniflare/.test(name))).toEqual([]);
  expect(await consume(folder, 'offline')).toEqual({ ships: 1, heard: { ready: true } });
  const bin = join(folder, 'node_modules/.bin/edgewing');
  expect(await run(folder, bin, 'bot', '--help')).toContain('--skill');
  for (const command of ['dev', 'deploy', 'backup']) {
    await expect(run(folder, bin, command)).rejects.toThrow('--include=optional');
  }
});

describe.each(Object.keys(SOURCES))('installed from a %s', (source) => {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing install '));
  const installed = join(folder, 'node_modules/edgewing');
  const bin = join(folder, 'node_modules/.bin/edgewing');
  const packageFiles = () => readdirSync(installed, { recursive: true }).sort();

  const consumer = (...args) => consume(folder, ...args);

  function launch(...args) {
    const program = start(folder, bin, ...args);
    onTestFinished(() => program.stop());
    return program;
  }

  async function dev(...flags) {
    const server = launch(
      'dev',
      ...flags,
      '--ip',
      '127.0.0.1',
      '--port',
      '0',
      '--inspector-port',
      '0',
    );
    const [, url] = await server.says(/Ready on (http:\/\/127\.0\.0\.1:\d+)/);
    return { ...server, url };
  }

  async function playAlone(url) {
    const pilot = await post(`${url}/api/pilots`, { name: 'Kestrel' });
    const room = await post(`${url}/api/rooms`, {}, pilot.token);
    const { matchId } = await consumer('play', room.url, room.code, pilot.token, 1);
    return { pilotId: pilot.id, matchId };
  }

  /** The bot is there first, so it has to hand over the host's role. */
  async function playWithBot(url) {
    const { token } = await post(`${url}/api/pilots`, {});
    const room = await post(`${url}/api/rooms`, {}, token);
    const bot = launch('bot', `<${room.url}>.`);
    await bot.says(/In seat 1/);
    const { matchId, bots } = await consumer('play', room.url, room.code, token, 2);
    expect(bots).toBe(1);
    expect(await bot.stop('SIGINT')).toBe(0);
    await eventually(async () =>
      expect((await get(`${url}/api/rooms/${room.code}`)).players).toEqual([]),
    );
    const replay = `${url}/replays/${matchId}`;
    expect(await eventually(() => run(folder, bin, 'verify', replay))).toContain('Verified');
  }

  beforeAll(() => install(folder, source));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('it brings neither source nor build tools', () => {
    expect(readdirSync(installed).filter((name) => name !== 'node_modules')).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'docs',
      'package.json',
      'scripts',
      'starter',
    ]);
    const packages = readdirSync(join(folder, 'node_modules'));
    expect(packages.filter((name) => ['vite', 'typescript', 'tsx'].includes(name))).toEqual([]);
  });

  test('the command knows its version, and the entry points work in plain Node', async () => {
    expect(await run(folder, bin, '--version')).toBe(`${manifest.version}\n`);
    expect(await consumer('offline')).toEqual({ ships: 1, heard: { ready: true } });
  });

  test("dev plays a match to a board entry, and keeps it in the caller's folder and in a backup", async () => {
    const before = packageFiles();
    writeFileSync(join(folder, '.dev.vars'), 'TICKS_PER_ALARM=50\n');
    const first = await dev();
    await first.says(/Using secrets defined in \.dev\.vars/);
    const [, script] = /src="(.+?\.js)"/.exec(await (await fetch(first.url)).text());
    expect((await fetch(first.url + script)).headers.get('Content-Type')).toContain('javascript');

    const [entry] = await Promise.all([playAlone(first.url), playWithBot(first.url)]);
    const expectEntry = async ({ url }) =>
      expect((await get(`${url}/api/leaderboard?pilot=${entry.pilotId}`)).entries).toMatchObject([
        { ...entry, rank: 1, name: 'Kestrel' },
      ]);
    await eventually(() => expectEntry(first));
    expect(await first.stop('SIGINT')).toBe(0);
    await expect(fetch(first.url)).rejects.toThrow();

    await run(folder, bin, 'backup', 'my backup.sql');
    await run(folder, bin, 'restore', 'my backup.sql', '--persist-to', 'restored');
    for (const flags of [[], ['--persist-to', 'restored']]) {
      const next = await dev(...flags);
      await expectEntry(next);
      expect(await next.stop('SIGTERM')).toBe(0);
    }
    expect(readdirSync(join(folder, '.wrangler'))).toContain('state');
    expect(packageFiles()).toEqual(before);
  });

  test('deploy passes a dry run, with a database that is known by its name alone', async () => {
    const printed = await run(folder, bin, 'deploy', '--dry-run', '--outdir', 'upload');
    expect(printed).toMatch(/env\.DB \(edgewing\)/);
    expect(readFileSync(join(folder, 'wrangler.edgewing.jsonc'), 'utf8')).not.toContain(
      'database_id',
    );
    const migrations = (path) =>
      readdirSync(path).filter((file) => /\d{4}_\w+\.sql$/.test(file)).length;
    expect(migrations(join(folder, 'upload'))).toBe(
      migrations(join(installed, 'dist/package/site/migrations')),
    );
    await expect(run(folder, bin, 'deploy', '--dry-run', '--prot')).rejects.toThrow('prot');
  });

  describe.runIf(source === 'tarball')('with a game of its own', () => {
    const save = (parts) =>
      writeFileSync(join(folder, 'game.js'), gameSource(`view: './view.js', ${parts}`));
    beforeAll(() => writeFileSync(join(folder, 'view.js'), viewSource()));

    test('dev serves it, and then each save', async () => {
      const before = packageFiles();
      save('');
      const server = await dev('--game', 'game.js');
      const page = async () => (await fetch(server.url)).text();
      expect(await page()).toContain('<title>Dash');
      for (const [, file] of (await page()).matchAll(/(?:src|href)="(.+?)"/g)) {
        expect([file, (await fetch(server.url + file)).status]).toEqual([file, 200]);
      }
      expect(await get(`${server.url}/api/leaderboard?mode=dash-1`)).toMatchObject({
        entries: [],
      });
      save("name: 'Sprint', step(world) { world.at = Math.random(); }");
      await eventually(async () => expect(await page()).toContain('<title>Sprint'));
      await server.says(/Fault: .*Math\.random/);
      expect(await server.stop()).toBe(0);
      expect(packageFiles()).toEqual(before);
    });

    test('deploy passes a dry run under its name, and refuses it once it fails the check', async () => {
      const deploy = (out) =>
        run(folder, bin, 'deploy', '--game', 'game.js', '--dry-run', '--outdir', out);
      save('');
      expect(await deploy('sound')).toMatch(/env\.DB \(dash\)/);
      expect(readFileSync(join(folder, 'sound/index.js'), 'utf8')).toContain('dash-1');
      expect(readdirSync(join(folder, 'sound/page'))).toContain('index.html');
      save('step(world) { world.at = Date.now(); }');
      await expect(deploy('unsound')).rejects.toThrow(/Date.*nothing was uploaded/s);
      expect(readdirSync(folder)).not.toContain('unsound');
      expect(readdirSync(folder)).not.toContain('edgewing.lock.json');
    });
  });
});
