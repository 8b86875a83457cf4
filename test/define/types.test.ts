// Compiles games as an author would, under plain `strict`. A line that must fail says so itself.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SMALLEST = `
import { axis, button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'dash-1',
  seats: 8,
  tickRate: 20,
  input: { x: axis(), boost: button() },
  create: ({ random }) => ({ goal: 500 + random() * 100, at: {} as Record<number, number> }),
  step(world, { tick, players, random, emit, end }) {
    for (const { id, input } of players) {
      world.at[id] = (world.at[id] ?? 0) + input.x * (input.boost ? 3 : 1);
      if (world.at[id] >= world.goal) end();
    }
  },
  score: (world, id) => Math.max(0, Math.floor(world.at[id] ?? 0)),
});`;

const INFERRED = `
import { axis, button, choice, defineGame, eventsOf, math, toggle } from 'edgewing/kit';
import dash from './smallest.ts';

export default defineGame({
  id: 'dash-2',
  seats: 2,
  tickRate: 20,
  input: { x: axis(), boost: button() },
  options: { map: choice(['ice', 'sand']), fog: toggle() },
  events: eventsOf<{ type: 'goal'; by: number }>(),
  previous: [dash],
  create: ({ options }) => ({ map: options.map, at: [math.hypot(1, math.PI)] }),
  step(world, { players: [{ id, input }], options, emit }) {
    [world.map, world.at[0], input.x, input.boost, options.fog] satisfies [
      'ice' | 'sand', number, number, boolean, boolean,
    ];
    emit({ type: 'goal', by: id });
    // @ts-expect-error
    world.missing;
    // @ts-expect-error
    input.y;
    // @ts-expect-error
    input.boost satisfies number;
    // @ts-expect-error
    input.x = 1;
    // @ts-expect-error
    options.map === 'lava';
    // @ts-expect-error
    emit({ type: 'foul', by: id });
    // @ts-expect-error
    math.random();
  },
  // @ts-expect-error
  score: (world) => world.map,
  // @ts-expect-error
  bot: (world) => ({ boost: world.at[0] }),
});

defineGame({
  id: 'any-order-1',
  seats: 1,
  tickRate: 1,
  input: {},
  score: (world) => world.count,
  step: (world, { emit }) => emit({ anything: world.count++ }),
  create: () => ({ count: 0 }),
});`;

test('a game needs no annotation, and its mistakes are type errors', () => {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing-types-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    target: 'ES2023',
    module: 'Preserve',
    paths: { 'edgewing/kit': [resolve('src/public/kit.ts')] },
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, 'smallest.ts'), SMALLEST);
  writeFileSync(join(folder, 'inferred.ts'), INFERRED);
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '-p', folder];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
