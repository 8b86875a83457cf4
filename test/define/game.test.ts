import { expect, test } from 'vitest';
import { toGame } from '../../src/kit/define/to-game.ts';
import dash from './dash.ts';

test('a defined game plays its inputs, and scores a player as they leave', () => {
  const game = toGame(dash);
  const state = game.create({ ruleset: 'dash-1', seed: 1, speedPercent: 100 });
  game.step(state, [{ type: 'join', seat: 3, run: 0, skin: 1 }]);
  game.step(state, [{ type: 'keys', seat: 3, keys: 129 }]);
  expect(state.world.at).toEqual({ 1: 3 });
  game.step(state, [{ type: 'leave', seat: 3 }]);
  expect(game.result(game.decode(game.encode(state)), 0)).toMatchObject({ score: 3, players: 1 });
});
