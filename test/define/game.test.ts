// What each part of a definition means, once the kit plays it.
import { expect, test } from 'vitest';
import { inputLayout } from '../../src/kit/define/input.ts';
import { MAX_EVENTS_PER_TICK, MAX_SCORE } from '../../src/kit/define/limits.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import { KeyQueue } from '../../src/kit/match/key-queue.ts';
import { choice, defineGame, toggle } from '../../src/public/kit.ts';
import dash from './dash.ts';

const join = (seat: number, run: number) => ({ type: 'join', seat, run, skin: 1 });
const leave = (seat: number) => ({ type: 'leave', seat });
const press = (seat: number, input) => {
  return { type: 'keys', seat, keys: inputLayout(dash.input).pack(input) };
};

/** `play` gives the context of that tick. */
function start(parts = {}, setup = {}) {
  let latest;
  const step = (world, context) => {
    latest = context;
    (parts.step ?? dash.step)(world, context);
  };
  const game = toGame(defineGame({ ...dash, ...parts, step }));
  const state = game.create({ ruleset: 'dash-1', seed: 1, speedPercent: 100, ...setup });
  const play = (...entry) => {
    game.step(state, entry);
    return latest;
  };
  return { game, state, play };
}

test('players are those present, in seat order, and at rest until they press', () => {
  const { play } = start();
  expect(play()).toMatchObject({ tick: 1, players: [] });
  expect(play(join(5, 0), join(2, 1), press(5, { x: -1, boost: true })).players).toEqual([
    { id: 2, seat: 2, input: { x: 0, boost: false } },
    { id: 1, seat: 5, input: { x: -1, boost: true } },
  ]);
  expect(play().players[1].input).toEqual({ x: -1, boost: true });
});

test('an id stays with a person through a drop, and never passes to whoever takes the seat', () => {
  const { play } = start();
  expect(play(join(1, 0), press(1, { x: 1 }))).toMatchObject({ joined: [1], left: [] });
  expect(play(leave(1), join(1, 1))).toMatchObject({ joined: [2], left: [1] });
  const back = play(join(3, 0));
  expect(back).toMatchObject({ joined: [1], left: [] });
  expect(back.players[1]).toEqual({ id: 1, seat: 3, input: { x: 0, boost: false } });
  expect(play()).toMatchObject({ joined: [], left: [] });
});

test('commands that no room would write are ignored', () => {
  const { play } = start();
  play(join(1, 0));
  const { players } = play(join(1, 1), join(2, 0), press(3, { x: 1 }), leave(4));
  expect(players).toEqual([{ id: 1, seat: 1, input: { x: 0, boost: false } }]);
});

test('a press that is released within a tick lasts that tick', () => {
  const { game, play } = start();
  const queue = new KeyQueue(game.buttons);
  queue.push(1, press(1, { boost: true }).keys);
  queue.push(1, 0);
  const keys = queue.take(1, 0);
  expect(play(join(1, 0), { type: 'keys', seat: 1, keys }).players[0].input.boost).toBe(true);
  expect(queue.take(2, keys)).toBe(0);
});

test('random gives the same after a rollback or a restart, and differs by seed and by tick', () => {
  const step = (world, { random, emit }) => emit([world.goal, random(), random()]);
  const { game, state, play } = start({ step });
  play();
  const [rolledBack, restarted] = [game.copy(state), game.decode(game.encode(state))];
  const next = (from) => game.step(from, [])[0].data;
  const numbers = next(state);
  expect([next(rolledBack), next(restarted)]).toEqual([numbers, numbers]);
  const other = next(start({ step }, { seed: 2 }).state);
  expect(new Set([...numbers, ...next(state), ...other]).size).toBe(8);
});

test('an event is what it was when it was emitted', () => {
  const { game, state } = start({
    step(world, { emit }) {
      emit(world.at);
      world.at[1] = 5;
      emit(world.at, { confirmed: true });
    },
  });
  expect(game.step(state, [])).toMatchObject([
    { type: 'predicted', data: expect.toSatisfy((at) => !(1 in at)) },
    { type: 'confirmed', data: { 1: 5 } },
  ]);
});

test('a tick may emit up to the limit', () => {
  const emitting = (length) =>
    start({ step: (_, { emit }) => Array.from({ length }, () => emit(1)) });
  const { game, state } = emitting(MAX_EVENTS_PER_TICK);
  expect(game.step(state, [])).toHaveLength(MAX_EVENTS_PER_TICK);
  expect(emitting(MAX_EVENTS_PER_TICK + 1).play).toThrow('at most 1000 events');
});

test('the tick that calls end is played to its end and scored, and none after it', () => {
  const { game, state, play } = start({
    step(world, { tick, end }) {
      if (tick === 2) end();
      world.at[1] = tick;
    },
  });
  play(join(1, 0));
  expect(state.over).toBe(false);
  play();
  expect(state.over).toBe(true);
  expect(play().tick).toBe(2);
  expect(game.result(state, 0).score).toBe(2);
});

test('a player is scored as they leave, before the game forgets them', () => {
  const { game, state, play } = start({
    step(world, context) {
      dash.step(world, context);
      for (const id of context.left) delete world.at[id];
      if (context.players.length === 0) context.end();
    },
  });
  play(join(3, 0), join(4, 1), press(3, { x: 1, boost: true }));
  for (let tick = 1; tick < 45; tick++) play();
  play(leave(3));
  play(leave(4));
  const restored = game.decode(game.encode(state));
  expect(game.result(restored, 0)).toEqual({ score: 135, duration: 2, players: 2 });
  expect(game.result(restored, 2)).toBeUndefined();
});

test.each([
  [2.9, 2],
  [-3, 0],
  [Number.NaN, 0],
  [undefined, 0],
  [Infinity, MAX_SCORE],
])('a score of %s is kept as %s', (given, kept) => {
  const { game, state, play } = start({ score: () => given });
  play(join(1, 0));
  play(leave(1));
  expect(game.result(state, 0).score).toBe(kept);
});

test('a constant that create returns is not shared between matches', () => {
  const constant = { goal: 9, at: {} };
  start({ create: () => constant }).play(join(1, 0));
  expect(constant.at).toEqual({});
});

test.each([
  [undefined, 'create must return the world, as an object, but gave undefined.'],
  [{ at: new Map() }, 'The world must be plain data, but world.at is an instance of Map.'],
])('create may not return %o', (world, message) => {
  expect(() => start({ create: () => world })).toThrow(message);
});

test("create and step get the host's picks, and the default for the rest", () => {
  const options = { laps: choice([3, 5]), fog: toggle() };
  const create = (context) => ({ ...context.options });
  const { state, play } = start({ options, create }, { options: { laps: 5 } });
  expect([state.world, play().options]).toEqual(new Array(2).fill({ laps: 5, fog: false }));
});
