// Runs what the operator's pages show, as typed in a folder where the package is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, test } from 'vitest';
import { experimental_readRawConfig } from 'wrangler';
import { migrate } from '../../src/kit/store/database/migrate.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { COMMAND } from '../cli/command.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { startCloudflare } from '../support/cloudflare-api.ts';
import { gameSource } from '../support/game-folder.ts';
import { startServer } from '../support/server.ts';
import { shownCommands } from '../support/shown-commands.ts';
import { ThinClient } from '../support/thin-client.ts';
import { SECRET } from './admin-support.ts';
import { eventually } from './room-support.ts';
import { report } from './store-support.ts';

const NOT_RUN = [
  [/^npx edgewing wrangler login$/, "It opens Cloudflare's own page in a browser."],
  [/^npm run bench\b/, 'A benchmark takes minutes, and needs an idle machine.'],
  [/^npm (?:start|run \w+) --$/, 'It is the start of a command, in a table of spellings.'],
];

/** Anything else that calls the account goes to the stand-in. */
const ADDED_FLAGS = [
  [/edgewing deploy/, '--dry-run'],
  [/edgewing dev/, '--ip 127.0.0.1 --port 0 --inspector-port 0 --persist-to "$(mktemp -d -p .)"'],
  [/edgewing load/, '--rooms 1 --seconds 2'],
  [/^curl /, '--fail --silent --show-error --noproxy "*"'],
];

/** The real `npx` would fetch a program that it cannot find. */
const SHELL = `set -eo pipefail
npx() { [ "$1" = edgewing ] || { echo "$1 would not have our configuration"; exit 9; }; shift; exec "$NODE" "$EDGEWING" "$@"; }
npm() { echo "Only some folders have this script"; exit 9; }
wrangler() { npx wrangler; }`;

const PAGES = join(PROJECT_ROOT, 'docs/operators');
/** The pages run side by side, so on a busy machine each takes as long as all of them. */
const A_HANG = { timeout: 600_000 };
const MATCH = 'AAAAAAAAAAAA';
const folder = mkdtempSync(join(tmpdir(), 'edgewing operator '));
const installed = join(folder, 'node_modules/edgewing');
const commandsOf = (page) => [...new Set(shownCommands(readFileSync(join(PAGES, page), 'utf8')))];

let server, cloudflare, client, placeholders;

/** The package's layout, from this run's bundle. Packing and installing it is the install suite's job. */
function install() {
  const site = join(installed, 'dist/package/site');
  const { build: _, ...config } = experimental_readRawConfig({
    config: join(PROJECT_ROOT, 'wrangler.toml'),
  }).rawConfig;
  const [database] = config.d1_databases;
  cpSync(process.env.EDGEWING_BUNDLE, site, { recursive: true });
  cpSync(join(PROJECT_ROOT, database.migrations_dir), join(site, 'migrations'), {
    recursive: true,
  });
  [config.main, config.assets.directory] = ['worker/index.js', 'page'];
  database.migrations_dir = 'migrations';
  writeFileSync(join(site, 'wrangler.json'), JSON.stringify({ ...config, no_bundle: true }));
  cpSync(COMMAND, join(installed, 'dist/package/edgewing.js'));
  for (const file of ['package.json', 'scripts/offline.env']) {
    cpSync(join(PROJECT_ROOT, file), join(installed, file));
  }
  // A game's imports are read from `src` in place of the built library.
  for (const name of ['node_modules', 'src']) {
    symlinkSync(join(PROJECT_ROOT, name), join(installed, name));
  }
}

/** Something for each admin command to act on. */
async function populate() {
  const [ada, bo] = [await server.newPilot('Ada'), await server.newPilot('Bo')];
  const { code } = await server.newRoom(bo.token);
  client = await ThinClient.join(server.url, { code, token: bo.token });
  const body = { kind: 'name', pilotId: ada.id };
  await server.api('/api/reports', { token: bo.token, body });
  await d1Records(server.db, hostedShooter).saveReport(
    report(MATCH, [{ pilotId: ada.id, score: 100 }]),
  );
  const words = {
    TEXT: 'Ada',
    NAME: 'Kestrel',
    WORD: 'zorblax',
    ID: 'cup',
    N: 3,
    BOOKMARK: 'mark',
  };
  return { ...words, ROOM: code, PILOT: ada.id, MATCH, REPORT: 1 };
}

const dayAfter = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function typed(shown) {
  let day = 0;
  const command = shown
    // Of the optional flags, the first choice. A page's mark comes only from a long list.
    .replace(/ \[[^\]]*NEXT\]/g, '')
    .replace(/\[(.*?)(?: \\\|.*?)?\]/g, '$1')
    .replace(/\b([A-Z]+)\b…?/g, (word, name) => placeholders[name] ?? word)
    .replace(/\d{4}-\d\d-\d\d/g, () => dayAfter(shown.includes('time-travel') ? -2 : ++day))
    .replace(/(?:https?:\/\/)?(?:YOUR-SERVER|play\.example\.com|localhost:8787)/g, server.url);
  const flags = ADDED_FLAGS.filter(([which]) => which.test(shown)).map(([, added]) => added);
  if (/edgewing admin (?!.*--server)/.test(shown)) flags.push(`--server ${server.url}`);
  return [command, ...flags].join(' ');
}

function start(command) {
  const env = {
    ...process.env,
    ...cloudflare.env,
    NODE: process.execPath,
    EDGEWING: join(installed, 'dist/package/edgewing.js'),
    EDGEWING_ADMIN_SECRET: SECRET,
  };
  const options = { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 170_000 };
  const child = spawn('bash', ['-c', `${SHELL}\n${command}`], options);
  const run = { output: '', child, status: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => (run.output += text));
  }
  return run;
}

let usage;

async function check(shown, expect) {
  if (shown.startsWith('edgewing ')) {
    usage ??= start('npx edgewing --help');
    await usage.status;
    return expect(usage.output).toMatch(new RegExp(`^  ${shown.split(' ')[1]} `, 'm'));
  }
  const command = typed(shown);
  const elsewhere = command.replaceAll(server.url, '');
  expect(elsewhere, 'It names a host that is not the local server').not.toMatch(/:\/\/|\.com\b/);
  const run = start(command);
  if (shown.includes('edgewing dev')) {
    const ready = new Promise((resolve) =>
      run.child.stdout.on('data', () => {
        const [, url] = /Ready on .*?(http:[\d./:]+)/.exec(run.output) ?? [];
        if (url) resolve(url);
      }),
    );
    const url = await Promise.race([ready, run.status]);
    const health = await fetch(`${url}/api/health`).catch(() => null);
    run.child.kill();
    expect(health?.status, `${shown}\n${run.output}`).toBe(200);
  }
  if (shown.includes('wrangler tail')) {
    await Promise.race([cloudflare.tailed, run.status]);
    run.child.kill();
  }
  const status = await run.status;
  // With 1 the doctor has a finding: a busy machine is slow, and game.ts is not this server's game.
  const fine = shown.includes('edgewing doctor') ? [0, 1] : [0];
  expect(fine, `${shown}\n${run.output}`).toContain(status);
  if (shown.includes('edgewing doctor')) expect(run.output).toContain('health');
}

beforeAll(async () => {
  mkdirSync(join(folder, 'home'));
  install();
  writeFileSync(join(folder, 'game.ts'), gameSource(''));
  cloudflare = await startCloudflare(join(folder, 'home'));
  cloudflare.create('edgewing');
  await migrate(await cloudflare.db('edgewing'));
  server = await startServer({
    persist: join(folder, '.wrangler/state/v3'),
    vars: { ADMIN_SECRET: SECRET },
  });
  placeholders = await eventually(populate);
});

afterAll(async () => {
  client?.close();
  await Promise.all([server?.stop(), cloudflare?.stop()]);
  rmSync(folder, { recursive: true });
});

test.concurrent.for(readdirSync(PAGES))(
  'the commands in %s work',
  A_HANG,
  async (page, { expect }) => {
    const commands = commandsOf(page).filter((shown) => !NOT_RUN.some(([it]) => it.test(shown)));
    // A doctor mostly waits, and needs nothing that another command does.
    const doctors = commands.filter((shown) => shown.startsWith('npx edgewing doctor'));
    const inOrder = async () => {
      for (const shown of commands) if (!doctors.includes(shown)) await check(shown, expect);
    };
    await Promise.all([inOrder(), ...doctors.map((shown) => check(shown, expect))]);
  },
);

test('the commands are found, and those for the account reach our Worker and database', ({
  expect,
}) => {
  const all = readdirSync(PAGES).flatMap(commandsOf);
  expect(all).toEqual(expect.arrayContaining(['npx edgewing backup', 'npx edgewing admin bans']));
  expect(NOT_RUN.filter(([it]) => !all.some((shown) => it.test(shown)))).toEqual([]);
  expect(cloudflare.calls).toEqual(
    expect.arrayContaining([
      'PUT /workers/scripts/edgewing/secrets',
      'POST /workers/scripts/edgewing/tails',
      `POST /d1/database/${cloudflare.databases[0].uuid}/time_travel/restore`,
    ]),
  );
});
