// Follows docs/contributors/changing.md on a copy of the source, as a contributor who adds a mode would.

import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeReplay } from '../../src/kit/match/replay.ts';
import { EnemyKind, ShotKind } from '../../src/shooter/sim/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { cases } from '../golden/cases.ts';
import { readGolden } from '../golden/files.ts';
import { replay } from '../golden/replay.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { randomJournal } from '../support/journals.ts';

const NEW_ENEMY = Object.keys(EnemyKind).length;
const NEW_SHOT = Object.keys(ShotKind).length;
const SETUP = { ruleset: 'trial-1', seed: 1, speedPercent: 100 };

const root = mkdtempSync(join(tmpdir(), 'edgewing-new-ruleset-'));
afterAll(() => rmSync(root, { recursive: true }));

/** The one source file that holds `text`. */
function fileWith(text: string): string {
  const found = readdirSync(join(root, 'src'), { recursive: true })
    .map((file) => join(root, 'src', file))
    .filter((file) => file.endsWith('.ts') && readFileSync(file, 'utf8').includes(text));
  expect(found, `the files that hold ${text}`).toHaveLength(1);
  return found[0];
}

function insertAfter(text: string, added: string): string {
  const file = fileWith(text);
  writeFileSync(file, readFileSync(file, 'utf8').replace(text, `${text}${added}`));
  return file;
}

/** The names of the files in which the type checker finds fault. */
function typeErrors(): string[] {
  const files = [fileWith('function decodeWorld('), fileWith('class SnapshotStream')];
  const config = { extends: './base.json', files, include: ['src/**/*.d.ts'] };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(root, 'node_modules/.bin/tsc');
  const { stdout, status } = spawnSync(tsc, ['-p', '.'], { cwd: root, encoding: 'utf8' });
  const faulty = Array.from(stdout.matchAll(/^(\S+)\(\d+,\d+\): error/gm), ([, file]) =>
    basename(file),
  );
  expect(status === 0, stdout).toBe(faulty.length === 0);
  return [...new Set(faulty)].sort();
}

let errorsAfterTypes: string[];
let next;

beforeAll(() => {
  for (const path of ['src', 'test/golden/replay.ts', 'package.json']) {
    cpSync(join(PROJECT_ROOT, path), join(root, path), { recursive: true });
  }
  cpSync(join(PROJECT_ROOT, 'tsconfig.json'), join(root, 'base.json'));
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(root, 'node_modules'));

  // The world gains a list of a new entity, and each ship a number.
  insertAfter('export interface GameWorld {', 'buoys: { x: number }[];');
  insertAfter('export interface Ship extends Body {', 'buoysLaid: number;');
  errorsAfterTypes = typeErrors();
  insertAfter('lives: rules.spareLives,', 'buoys: [],');
  insertAfter('const ship: Ship = {', 'buoysLaid: 0,');
  insertAfter('setup: world.setup,', 'buoys: world.buoys.map(({ x }) => ({ x })),');
  insertAfter('skin: ship.skin,\n    keys: ship.keys,', 'buoysLaid: ship.buoysLaid,');
  insertAfter(
    "record<Omit<GameWorld, 'setup'>>({",
    'buoys: since(99, listOf(record<{ x: number }>({ x: length }), 500), []),',
  );
  const layout = insertAfter('record<Ship>({', 'buoysLaid: since(99, amount, 0),');
  const source = readFileSync(layout, 'utf8');
  if (!/\bsince\b[^;]* from '/.test(source.slice(source.indexOf('import')))) {
    writeFileSync(layout, `import { since } from './versioned.ts';\n${source}`);
  }

  // A shared system uses them, under the rulesets that ask for it.
  insertAfter('export interface Ruleset {', 'readonly buoyEvery?: number;');
  insertAfter(
    '  collide(ctx);',
    `if (ctx.rules.buoyEvery && ctx.world.tick % ctx.rules.buoyEvery === 0) {
      for (const ship of ctx.world.ships) {
        ctx.world.buoys.push({ x: ship.x });
        ship.buoysLaid++;
      }
    }
    for (const buoy of ctx.world.buoys) buoy.x -= 100;`,
  );

  insertAfter('export const EnemyKind = {', `trial: ${NEW_ENEMY},`);
  insertAfter('export const ShotKind = {', `trial: ${NEW_SHOT},`);
  const list = insertAfter('[CLASSIC_1,', 'TRIAL_1,');
  writeFileSync(list, `import { TRIAL_1 } from './trial.ts';\n${readFileSync(list, 'utf8')}`);
  writeFileSync(
    join(dirname(list), 'trial.ts'),
    `import { CLASSIC_1 } from './classic.ts';
    import { squad, wave } from './script.ts';

    const enemy = {
      name: 'Trial', points: 7, health: 10, speed: 200, movement: () => 0, sway: 0, firesEvery: 9000, volley: [0],
    };
    export const TRIAL_1: typeof CLASSIC_1 = {
      ...CLASSIC_1,
      id: 'trial-1',
      keyframeVersion: 99,
      shotKinds: ${NEW_SHOT + 1},
      buoyEvery: 20,
      enemies: Array.from({ length: ${NEW_ENEMY + 1} }, (_, kind) => CLASSIC_1.enemies[kind] ?? enemy),
      waves: {
        ...CLASSIC_1.waves,
        script: [wave(squad(1, 5, ${NEW_ENEMY}, (member) => ({ behind: 0, below: 100 * member })))],
      },
    };`,
  );

  const entries = [
    'function copyWorld(',
    'function step(world: GameWorld',
    'function decodeWorld(',
    'function verifyReplay(',
    'export const shooter',
  ].map(fileWith);
  const contents = [...entries, join(root, 'test/golden/replay.ts')]
    .map((file) => `export * from ${JSON.stringify(file)};`)
    .join('\n');
  const outfile = join(root, 'next.cjs');
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, format: 'cjs', outfile });
  next = createRequire(import.meta.url)(outfile);
}, 120_000);

test('the type checker names each place that a new field needs, and then passes', () => {
  expect(errorsAfterTypes).toEqual(['copy.ts', 'keyframe-layout.ts', 'ships.ts', 'step.ts']);
  expect(typeErrors()).toEqual([]);
});

test.each(cases)('$name keeps every hash', ({ name }) => {
  expect(next.check(readGolden(name))).toEqual({});
});

test('a replay file from before the change is verified', () => {
  const golden = readGolden('classic-1/slow-solo');
  const { world } = [...replay(golden)].at(-1);
  const file = encodeReplay({
    matchId: 'MATCH2345678',
    mode: 'classic',
    setup: golden.setup,
    finishedAt: Date.UTC(2026, 11),
    ticks: world.tick,
    hash: hashWorld(world),
    crew: [{ pilotId: 'P2345678', bot: false, score: world.ships[0].tally.score }],
    journal: Uint8Array.from(golden.journal),
  });
  expect(next.verifyReplay(next.shooter, next.decodeReplay(next.shooter, file)).matches).toBe(true);
});

test('an old keyframe opens with the new fields as a new world has them', () => {
  const world = next.createWorld({ ...SETUP, ruleset: 'classic-1' });
  for (const entry of randomJournal({ seed: 1, ticks: 100 })) next.step(world, entry);
  const [first, second] = [1, 2].map(() => next.decodeWorld(next.encodeWorld(world)));
  expect(first).toEqual(world);
  expect([first.buoys, first.ships[0].buoysLaid]).toEqual([[], 0]);
  expect(first.buoys).not.toBe(second.buoys);
});

test('the new ruleset saves, copies and hashes its fields and its kinds', () => {
  const journal = randomJournal({ seed: 1, ticks: 400 });
  const world = next.createWorld(SETUP);
  for (const entry of journal.slice(0, 60)) next.step(world, entry);
  expect(world.enemies[0].kind).toBe(NEW_ENEMY);
  expect(world.ships[0].tally.weaponKills).toHaveLength(NEW_SHOT + 1);
  expect([world.buoys.length, world.ships[0].buoysLaid]).toEqual([12, 3]);

  const twins = [next.decodeWorld(next.encodeWorld(world)), next.copyWorld(world)];
  for (const each of [world, ...twins])
    for (const entry of journal.slice(60)) next.step(each, entry);
  expect(twins).toEqual([world, world]);

  twins[0].buoys[0].x++;
  twins[1].ships[0].buoysLaid++;
  expect(new Set([world, ...twins].map(next.hashWorld)).size).toBe(3);
});
