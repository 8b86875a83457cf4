import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { sqlAsText } from './test/support/sql-modules.ts';
import tsconfig from './tsconfig.json' with { type: 'json' };

const PACKAGE_SOURCES = Object.fromEntries(
  Object.entries(tsconfig.compilerOptions.paths).map(([name, [file]]) => [
    name,
    fileURLToPath(new URL(`${file}`, import.meta.url)),
  ]),
);

const TESTS = fileURLToPath(new URL('test', import.meta.url));
const OTHER_SUITES = 'test/{worker,browser,conformance,install}/**';

const offline = { WRANGLER_SEND_METRICS: 'false', CLOUDFLARE_CF_FETCH_ENABLED: 'false' };

/** Suites that run the deployable bundle in workerd. Their timeouts only catch a hang. */
const onWorkerd = {
  env: offline,
  globalSetup: 'test/support/bundle.ts',
  testTimeout: 180_000,
  hookTimeout: 120_000,
};

/** Files that need no workerd, but play hours of matches or start many processes. */
const SLOW_UNITS = [
  'test/bots/*.test.ts',
  'test/cli/{bot,load,verify}.test.ts',
  'test/cli/check*.test.ts',
  'test/cli/{deploy,dev}-game.test.ts',
  'test/client/{feel*,defined-play}.test.ts',
  'test/expedition/{passable,systems}.test.ts',
  'test/fuzz/*.test.ts',
  'test/game/new-ruleset.test.ts',
  'test/golden/worlds.test.ts',
  'test/match/keyframe.test.ts',
  'test/protocol/round-trip.test.ts',
  'test/room/{budget,endurance,game-faults,relay}.test.ts',
  'test/scripts/{usage,install-missing}.test.ts',
  'test/sim/*.test.ts',
];

/** A file that says any of this changes what its imports hold, or needs them untouched. */
const NEEDS_ISOLATION = /\bvi\.(mock|stub|resetModules|useFakeTimers)|\bsetPage\b|\bRULESETS\b/;

/** In `npm test` the others share their imports, which would else take half as long again as the tests. */
const sharingFiles = () =>
  readdirSync(TESTS, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .filter((file) => !NEEDS_ISOLATION.test(readFileSync(join(TESTS, file), 'utf8')))
    .map((file) => `test/${file.replaceAll(sep, '/')}`);

/** A short pass on workerd, for `npm test`. */
const QUICK_ON_WORKERD = ['test/worker/{http,pilots,room}.test.ts'];

/** `--mode quick` and `--mode slow` each run their share of a project. Any other runs it all. */
function share(mode: string, all: string[], part: string[], partsMode: 'quick' | 'slow') {
  if (mode === partsMode) return { include: part, exclude: [] };
  return { include: all, exclude: mode === 'quick' || mode === 'slow' ? part : [] };
}

function projects(mode: string): TestProjectInlineConfiguration[] {
  const units = share(mode, ['test/**/*.test.ts'], SLOW_UNITS, 'slow');
  const workers = share(mode, ['test/worker/**/*.test.ts'], QUICK_ON_WORKERD, 'quick');
  const sharing = mode === 'quick' ? sharingFiles() : [];
  return [
    {
      test: {
        name: 'unit',
        include: units.include,
        exclude: [...units.exclude, ...sharing, OTHER_SUITES],
        testTimeout: 120_000,
      },
    },
    {
      test: {
        name: 'unit-shared',
        include: sharing,
        exclude: [...SLOW_UNITS, OTHER_SUITES],
        isolate: false,
        restoreMocks: true,
        testTimeout: 120_000,
      },
    },
    { test: { name: 'worker', ...workers, ...onWorkerd } },
    {
      test: {
        name: 'browser',
        include: ['test/browser/*.test.ts'],
        fileParallelism: false,
        ...onWorkerd,
      },
    },
    {
      test: {
        name: 'install',
        include: ['test/install/*.test.ts'],
        globalSetup: 'test/install/pack.ts',
        env: { NO_COLOR: '1' },
        testTimeout: 240_000,
        hookTimeout: 600_000,
      },
    },
    {
      test: {
        name: 'conformance',
        include: ['test/conformance/*.test.ts'],
        env: offline,
        testTimeout: 180_000,
      },
    },
  ];
}

export default defineConfig(({ mode }) => ({
  plugins: [sqlAsText],
  // Games in the tests and the examples import `edgewing/kit`, as an author's do.
  resolve: { alias: PACKAGE_SOURCES },
  test: { projects: projects(mode).map((project) => ({ ...project, extends: true })) },
}));
