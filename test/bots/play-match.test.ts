import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { Bot, playMatch } from '../../src/public/bots.ts';
import { Key, MODES } from '../../src/public/game.ts';
import { shooter } from '../../src/shooter/game.ts';

const good = { skill: 'good' };
const verdictOn = (file) => verifyReplay(shooter, decodeReplay(shooter, file));

test.each(Object.keys(MODES))('a headless %s match gives a replay of its results', (mode) => {
  const pilots = [good, () => Key.fire, new Bot({ seat: 3, skill: 'beginner', seed: 5 })];
  const { world, results, replay } = playMatch({ mode, seed: 3, pilots, maxTicks: 600 });
  expect(world).toMatchObject({ tick: 600, setup: { ruleset: MODES[mode], seed: 3 } });
  expect(results[0].score).toBeGreaterThan(0);
  const runs = results.map(({ score }) => ({ rerun: score, flew: true }));
  expect(verdictOn(replay)).toMatchObject({ matches: true, runs });
  expect(runs).toHaveLength(3);
});

test('a function flies its own ship from the tick after it joins, and each tick is reported', () => {
  const [asked, held] = [[], []];
  const steer = (world, seat) => asked.push([world.tick, seat]) && Key.up;
  const onTick = (world) => held.push(world.ships[1].keys);
  playMatch({ pilots: [good, steer], maxTicks: 3, onTick });
  expect(asked).toEqual([1, 2].map((tick) => [tick, 2]));
  expect(held).toEqual([0, Key.up, Key.up]);
});

test('the same plan gives the same match', () => {
  const play = (seed, mode) => playMatch({ mode, seed, pilots: [good], maxTicks: 400 }).world;
  expect(play(1, ' Classic')).toEqual(play(1, 'classic'));
  expect(play(2).ships).not.toEqual(play(1).ships);
});

test.each([
  [{ pilots: [] }, 'A match takes 1 to 4 pilots, not 0.'],
  [{ pilots: new Array(5).fill(good) }, 'not 5'],
  [{ pilots: [{ skill: 'ace' }] }, 'no skill "ace". Choose from beginner, middling, good.'],
  [{ pilots: [() => {}] }, 'Pilot 1 gave undefined'],
  [{ pilots: [() => 1 << 20] }, 'no combination of Key values'],
  [{ pilots: [new Bot({ ...good, seat: 2, seed: 1 })] }, 'Pilot 1 is a Bot for seat 2.'],
  [{ mode: 'chess' }, 'There is no mode "chess". Choose from classic, swarm'],
  [{ seed: 0.5 }, 'seed must be a whole number'],
  [{ speedPercent: 300 }, 'from 50 to 200'],
  [{ maxTicks: 0 }, 'maxTicks must be'],
  [{ options: { laps: 3 } }, 'There is no option "laps".'],
])('a plan with a mistake is refused: %#', (plan, message) => {
  expect(() => playMatch({ pilots: [good], ...plan })).toThrow(message);
});

test("the manual's example plays to the end, and writes a replay that verifies", async () => {
  const manual = readFileSync('docs/authors/package.md', 'utf8');
  const [, contents] = /## A bot of your own.*?```js\n(.*?)```/s.exec(manual);
  const cwd = mkdtempSync(join(tmpdir(), 'edgewing-bots-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  await build({
    stdin: { contents, resolveDir: '.' },
    alias: { 'edgewing/bots': './src/public/bots.ts', 'edgewing/game': './src/public/game.ts' },
    bundle: true,
    platform: 'node',
    outfile: join(cwd, 'hunter.cjs'),
  });
  const printed = execFileSync(process.execPath, ['hunter.cjs'], { cwd, encoding: 'utf8' });
  const { matches, runs } = verdictOn(readFileSync(join(cwd, 'hunter.replay')));
  expect(matches).toBe(true);
  expect(runs[0].rerun).toBeGreaterThan(0);
  expect(printed).toContain(`${runs[0].rerun} against ${runs[1].rerun}`);
});
