import { localMatch } from 'edgewing/testing';
import { expect, test } from 'vitest';
import dash from './dash.ts';

test('a local match holds inputs, and stops at the end', () => {
  const match = localMatch(dash);
  const id = match.join();
  match.setInput(id, { x: 1 });
  match.setInput(id, { boost: true });
  match.step(10);
  expect(match.score(id)).toBe(30);
  match.step(10_000);
  expect([match.over, match.tick]).toEqual([true, Math.ceil(match.world.goal / 3)]);
});

test('a player who comes back keeps their id, and a newcomer gets the next', () => {
  const match = localMatch(dash);
  const first = match.join();
  match.setInput(first, { x: 1 });
  match.step(4);
  match.leave(first);
  match.step();
  expect([match.join(), match.join({ id: first })]).toEqual([2, 1]);
  match.step();
  expect(match.world.at).toEqual({ 1: 4, 2: 0 });
});

test('it refuses what no room would do', () => {
  const match = localMatch({ ...dash, seats: 1 });
  expect(() => match.join({ bot: true })).toThrow('no bot');
  match.join();
  expect(() => match.join()).toThrow('seats are taken');
  expect(() => match.setInput(2, {})).toThrow('No player with the id 2');
});
