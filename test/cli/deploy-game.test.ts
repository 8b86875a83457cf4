// Wrangler is a mock here. test/install runs the real one, as a dry run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { deployGame } from '../../src/kit/cli/hosting/deploy.ts';
import { runWrangler } from '../../src/kit/cli/hosting/run-wrangler.ts';
import { defaultName } from '../../src/kit/cli/site/config.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { gameFolder, gameSource } from '../support/game-folder.ts';

vi.mock('../../src/kit/cli/hosting/run-wrangler.ts');
vi.mock('../../src/kit/cli/interruption.ts', () => ({
  interruption: () => new AbortController().signal,
}));
afterEach(() => {
  process.exitCode = undefined;
});

/** `config` is what wrangler was given, if it was run. */
async function deploy(file, flags = [], succeeds = true) {
  let config;
  vi.mocked(runWrangler).mockImplementation(async (args) => {
    config = JSON.parse(readFileSync(args[args.indexOf('--config') + 1], 'utf8'));
    return succeeds;
  });
  const said = [];
  for (const way of ['log', 'error'])
    vi.spyOn(console, way).mockImplementation((line) => said.push(line));
  process.exitCode = 0;
  await deployGame(file, flags);
  return { config, said: said.join('\n'), status: process.exitCode };
}

const names = ({ config }) => [config.name, config.d1_databases[0].database_name];
const namespaces = ({ config }) => config.ratelimits.map(({ namespace_id }) => namespace_id);

test.each([
  ['dash-1', 'dash'],
  ['Space_Race.v2.1', 'space-race'],
  ['2048', '2048'],
  ['dash--', 'dash'],
  ['Edgewing-3', 'edgewing-game'],
])('%s is deployed as %s', (id, name) => expect(defaultName({ id })).toBe(name));

test('a game has names and rate limits of its own, which --name replaces together', async () => {
  const { file } = gameFolder({ 'game.js': gameSource() });
  const plain = await deploy(file, ['--dry-run']);
  const named = await deploy(file, ['--name', ' Dash-Staging', '--dry-run']);
  expect([names(plain), names(named)]).toEqual([
    ['dash', 'dash'],
    ['dash-staging', 'dash-staging'],
  ]);
  const shooters = readFileSync(join(PROJECT_ROOT, 'wrangler.toml'), 'utf8').match(
    /(?<=namespace_id = ")\d+/g,
  );
  expect(new Set([...namespaces(plain), ...namespaces(named), ...shooters]).size).toBe(
    3 * shooters.length,
  );
  await expect(deploy(file, ['--name=edgewing'])).rejects.toThrow('cannot be "edgewing"');
  await expect(deploy(file, ['--name', 'my game'])).rejects.toThrow('letters, digits and dashes');
  await expect(deploy(file, ['-c', 'other.json'])).rejects.toThrow('cannot go with --game');
});

test('only a deploy that happened is recorded, and its rules then need a new id to change', async () => {
  const { file, folder, save } = gameFolder({ 'game.js': gameSource() });
  const isRecorded = () => existsSync(join(folder, 'edgewing.lock.json'));
  await deploy(file, ['--dryRun']);
  await deploy(file, [], false);
  expect(isRecorded()).toBe(false);
  await deploy(file);
  expect(isRecorded()).toBe(true);

  save('game.js', gameSource().replace('+= input.x', '+= 2 * input.x'));
  expect(await deploy(file)).toEqual({ status: 1, said: expect.stringContaining('"dash-2"') });
  save('game.js', gameSource('', 'dash-2').replace('+= input.x', '+= 2 * input.x'));
  expect(names(await deploy(file))).toEqual(['dash', 'dash']);
});

test.each([
  ['seats: 99', /seats must be/],
  ["view: './view.js'", /no file/],
  ['step(world) { world.at = Math.random(); }', /Math\.random/],
])('a game with %s is refused before wrangler runs', async (parts, cause) => {
  const { file } = gameFolder({ 'game.js': gameSource(parts) });
  expect(await deploy(file, ['--dry-run'])).toEqual({
    status: 1,
    said: expect.stringMatching(cause),
  });
});
