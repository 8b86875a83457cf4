import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { axis, button, choice } from 'edgewing/kit';
import { beforeEach, expect, test } from 'vitest';
import { fingerprintOf } from '../../src/kit/cli/rules-fingerprint.ts';
import { compareRules, recordRules } from '../../src/kit/cli/rules-lock.ts';
import dash from '../define/dash.ts';

const SOURCE = readFileSync('test/define/dash.ts', 'utf8');
const NOTHING = { faults: [], warnings: [] };
const doubled = { ...dash, score: (world, id) => 2 * dash.score(world, id) };

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'edgewing-lock-'));
  file = join(folder, 'game.ts');
  writeFileSync(file, SOURCE);
  return () => rmSync(folder, { recursive: true });
});

test('a fingerprint is the same in every release', () => {
  expect(fingerprintOf(dash)).toMatchInlineSnapshot(`"208adb0b2f43ea96"`);
});

test.each([
  ['score', doubled],
  ['world', { create: (context) => ({ ...dash.create(context), wind: 0 }) }],
  ['ending', { step: (world, context) => dash.step(world, { ...context, end() {} }) }],
  [
    'leaving',
    {
      step(world, context) {
        for (const id of context.left) world.at[id] = 0;
        dash.step(world, context);
      },
    },
  ],
  ['seats', { seats: 9 }],
  ['tick rate', { tickRate: 30 }],
  ['rounding', { input: { x: axis({ steps: 4 }), boost: button() } }],
  ['options', { options: { laps: choice([1, 2]) } }],
  ['order of scores', { lowerIsBetter: true }],
])('a change of %s under a deployed id is a fault that says what to do', async (_, change) => {
  const changed = { ...dash, ...change };
  expect(await compareRules(file, changed)).toEqual(NOTHING);
  await recordRules(file, dash);
  const { faults } = await compareRules(file, changed);
  expect(faults).toEqual([expect.stringMatching(/"dash-1" have changed.*"dash-2".*previous/)]);
});

test('comments, looks and bindings are free, and other code is a warning', async () => {
  await recordRules(file, dash);
  writeFileSync(file, `// A remark.\n${SOURCE}`);
  const input = { x: axis({ label: 'Run' }), boost: button({ key: 'KeyB' }) };
  expect(await compareRules(file, { ...dash, input, name: 'Sprint' })).toEqual(NOTHING);
  writeFileSync(file, SOURCE.replace('at >= world.goal', 'world.goal <= at'));
  const warnings = [expect.stringMatching(/code of "dash-1" has changed/)];
  expect(await compareRules(file, dash)).toEqual({ faults: [], warnings });
  await recordRules(file, dash);
  expect(await compareRules(file, dash)).toEqual(NOTHING);
});

test('an old id is to be kept as it was, and dropping it is a warning', async () => {
  await recordRules(file, dash);
  const next = { ...doubled, id: 'dash-2' };
  expect(await compareRules(file, { ...next, previous: [dash] })).toEqual(NOTHING);
  await recordRules(file, next);
  const { faults } = await compareRules(file, { ...next, previous: [doubled] });
  expect(faults).toEqual([expect.stringMatching(/previous version "dash-1"/)]);
  const warnings = [expect.stringMatching(/"dash-1".*replays no longer play/)];
  expect(await compareRules(file, next)).toEqual({ faults: [], warnings });
});

test('two games can share a folder', async () => {
  await recordRules(file, dash);
  writeFileSync(join(folder, 'other.ts'), SOURCE);
  expect(await compareRules(join(folder, 'other.ts'), { ...dash, id: 'other' })).toEqual(NOTHING);
});

test('a damaged lock is a fault, and is not overwritten', async () => {
  const lock = join(folder, 'edgewing.lock.json');
  writeFileSync(lock, '<<<<<<< HEAD');
  expect((await compareRules(file, dash)).faults).toEqual([expect.stringContaining(lock)]);
  await expect(recordRules(file, dash)).rejects.toThrow(/cannot be read/);
  expect(readFileSync(lock, 'utf8')).toBe('<<<<<<< HEAD');
});
