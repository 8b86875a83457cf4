import assert from 'node:assert/strict';
import { test } from 'node:test';
import { localMatch } from 'edgewing/testing';
import game, { TICK_RATE } from './game.ts';

test('a runner who reaches a gem scores it', () => {
  const match = localMatch(game, { seed: 1 });
  const id = match.join();
  match.step();
  const runner = match.world.runners[id];
  const before = match.score(id);
  match.world.gems = [{ x: runner.x, y: runner.y }];
  assert.equal(match.step().length, 1);
  assert.equal(match.score(id), before + 1);
});

test('the match ends by itself, and the bot beats someone who stands still', () => {
  const match = localMatch(game, { seed: 1 });
  const [idler, bot] = [match.join(), match.join({ bot: true })];
  match.step(600 * TICK_RATE);
  assert.ok(match.over);
  assert.ok(match.score(bot) > match.score(idler));
});
