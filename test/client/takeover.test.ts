import { expect, test } from 'vitest';
import { Playback } from '../../src/kit/client/index.ts';
import { Takeover } from '../../src/kit/client/playback/takeover.ts';
import { findStart } from '../../src/kit/client/playback/takeover-start.ts';
import { tickMs } from '../../src/kit/game/game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { playBotMatch } from '../../src/shooter/bots/team.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { onEachGame } from '../support/games.ts';
import { randomJournal } from '../support/journals.ts';
import { BOOST, THROTTLE, toy } from '../toy/game.ts';
import { joinAt, keysAt, leaveAt, recordMatch, script } from './recordings.ts';

function startOf(index, run, tick) {
  const search = findStart(index, run, tick);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

const indexOf = (game, replay, isDown?) => new Playback(game, replay, undefined, isDown).index;

function takeOver(game, replay, tick, bot?) {
  const index = indexOf(game, replay);
  const takeover = new Takeover(index, startOf(index, 0, tick), bot);
  let now = 0;
  takeover.frame(now);
  function pass(ms) {
    now += ms;
    return takeover.frame(now);
  }
  function countIn() {
    while (takeover.phase === 'counting') pass(100);
  }
  /** In frames that are shorter than a tick, as a display's are. */
  function play(ticks) {
    const goal = takeover.world.tick + ticks;
    const events = [];
    while (takeover.phase === 'playing' && takeover.world.tick < goal) {
      events.push(...pass(tickMs(game) / 3).events);
    }
    return events;
  }
  return { takeover, pass, countIn, play };
}

onEachGame(({ game, isShooter, button }) => {
  const entries = randomJournal({ game, seed: 3, ticks: 400, pilots: 2 });
  const { replay, worlds } = recordMatch(game, isShooter ? 'classic' : 'marathon', entries);

  test('pressing what the pilot pressed, with no bots, plays the very same match', () => {
    const { takeover, countIn, play } = takeOver(game, replay, 130);
    takeover.setKeys(game.playerAt(worlds[130], 1).keys);
    countIn();
    expect(takeover.world.tick).toBe(130);
    for (const world of worlds.slice(131)) {
      takeover.setKeys(game.playerAt(world, 1).keys);
      play(1);
    }
    expect(hashOf(game, takeover.world)).toBe(replay.hash);
  });

  test('a retry starts from the same world with fresh bots, as a new take', () => {
    const { takeover, countIn, play, pass } = takeOver(game, replay, 130, game.bot);
    const hashes = [1, 2].map((take) => {
      expect(pass(0).film.take).toBe(take);
      expect(hashOf(game, takeover.world)).toBe(hashOf(game, worlds[130]));
      takeover.setKeys(button);
      countIn();
      play(60);
      const hash = hashOf(game, takeover.world);
      takeover.retry();
      return hash;
    });
    expect(hashes[1]).toBe(hashes[0]);
  });

  test('it keeps the tick rate, stands still while paused, and plays no hidden minute', () => {
    const { takeover, countIn, pass } = takeOver(game, replay, 100);
    countIn();
    for (let frame = 0; frame < 100; frame++) pass(20.001);
    const reached = 100 + 2 * game.tickRate;
    expect(takeover.world.tick).toBe(reached);
    takeover.pause();
    pass(200);
    takeover.resume();
    expect(takeover.count).toBe(3);
    countIn();
    expect(takeover.world.tick).toBe(reached);
    pass(60_000);
    expect(takeover.world.tick - reached).toBeLessThanOrEqual(game.tickRate / 4);
  });
});

const race = (ticks, commands) => recordMatch(toy, 'marathon', script(ticks, commands)).replay;

test("the replay's keys are let go, a short tap counts once, and a press shows on the next frame", () => {
  const replay = race(100, { 1: [joinAt(1), keysAt(1, BOOST | THROTTLE)] });
  const { takeover, countIn, play, pass } = takeOver(toy, replay, 50);
  countIn();
  play(1);
  expect(toy.playerAt(takeover.world, 1).keys).toBe(0);
  takeover.setKeys(BOOST);
  takeover.setKeys(0);
  expect(toy.playerAt(pass(1).next, 1).keys).toBe(BOOST);
  expect(play(5)).toEqual([{ type: 'boosted', run: 0 }]);
});

test('bots take the other seats, are asked once a tick, stay on, and may throw', () => {
  const replay = race(60, {
    1: [joinAt(1), joinAt(2)],
    20: [joinAt(3)],
    30: [leaveAt(1), leaveAt(2)],
  });
  const asked = [];
  const bot = (_, seat) => ({
    keys(world) {
      if (seat === 3) throw new Error('lost');
      asked.push(world.tick);
      return THROTTLE;
    },
  });
  const { takeover, countIn, play } = takeOver(toy, replay, 10, bot);
  countIn();
  for (let tick = 0; tick < 80; tick++) {
    takeover.setKeys(tick);
    play(1);
  }
  expect(asked).toEqual(Array.from({ length: 81 }, (_, index) => 10 + index));
  const keys = [1, 2, 3].map((seat) => toy.playerAt(takeover.world, seat)?.keys);
  expect(keys).toEqual([79, THROTTLE, 0]);
});

test('with no bots, the others rest once the replay has ended', () => {
  const replay = race(200, { 1: [joinAt(1), joinAt(2), keysAt(2, THROTTLE)] });
  const { takeover, countIn, play } = takeOver(toy, replay, 200);
  countIn();
  play(3);
  expect([takeover.world.tick, toy.playerAt(takeover.world, 2).keys]).toEqual([203, 0]);
});

test.each([
  ['in play', 0, 700, { tick: 700, seat: 1, moved: null }],
  ['at the very start', 0, 0, { tick: 1, moved: null }],
  ['not yet there', 1, 5, { tick: 100, seat: 2, moved: 'later' }],
  ['away', 1, 550, { tick: 199, seat: 2, moved: 'earlier' }],
  ['back in another seat', 1, 650, { tick: 650, seat: 3, moved: null }],
  ['down', 0, 950, { tick: 599, moved: 'earlier' }],
  ['in its last seconds, which span a drop', 1, Infinity, { tick: 600, seat: 3 }],
])('a run that is %s starts where it can act', (_, run, wanted, expected) => {
  const replay = race(1000, {
    1: [joinAt(1)],
    100: [joinAt(2)],
    500: [leaveAt(2)],
    600: [joinAt(3, 1)],
    780: [leaveAt(3)],
  });
  const index = indexOf(toy, replay, ({ tick }, seat) => seat === 1 && tick >= 900);
  const start = startOf(index, run, wanted);
  expect({ ...start, tick: start.world.tick }).toMatchObject(expected);
  expect(startOf(index, 5, wanted)).toBeNull();
});

test('the end of a finished match starts ten seconds before it, and plays to an end again', () => {
  const entries = script(502, { 1: [joinAt(1), keysAt(1, BOOST | THROTTLE)] });
  const { replay, worlds } = recordMatch(toy, 'dash', entries);
  const end = worlds.findIndex(({ over }) => over);
  const { takeover, countIn, play } = takeOver(toy, replay, replay.ticks);
  expect(takeover.world.tick).toBe(end - 1 - 300);
  countIn();
  play(10_000);
  expect([takeover.phase, takeover.world.over]).toEqual(['over', true]);
});

test('a step that throws ends the try on a sound world, and another can follow', () => {
  function step(world, entry) {
    const events = toy.step(world, entry);
    if (events.length > 0) throw new Error('no boosting');
    return events;
  }
  const { takeover, countIn, play, pass } = takeOver(
    { ...toy, step },
    race(90, { 1: [joinAt(1)] }),
    9,
  );
  countIn();
  takeover.setKeys(BOOST);
  play(5);
  expect([takeover.phase, pass(10).next.tick]).toEqual(['failed', 9]);
  takeover.setKeys(0);
  takeover.retry();
  countIn();
  play(5);
  expect(takeover.world.tick).toBe(14);
});

test("taken over in an expedition's draft, the pilot keeps the offer and the bot takes its own", () => {
  const game = hostedShooter;
  const setup = { ruleset: game.modes.expedition, seed: 7, speedPercent: 100 };
  const entries = [];
  for (const { world, entry } of playBotMatch(setup, Array(2).fill({ skill: 'good' }))) {
    entries.push(entry);
    if (world.ships.every(({ outfit }) => outfit?.offer)) break;
  }
  const { replay } = recordMatch(game, 'expedition', entries);
  const { takeover, countIn, play } = takeOver(game, replay, replay.ticks, game.bot);
  const upgrades = () => takeover.world.ships.map(({ outfit }) => outfit.build.upgrades.length);
  const [own, bots] = upgrades();
  countIn();
  expect(takeover.world.ships[0].outfit.offer).toBeTruthy();
  play(5 * game.tickRate);
  expect(upgrades()).toEqual([own, bots + 1]);
});
