import { expect, test } from 'vitest';
import { Ghost } from '../../src/kit/client/playback/ghost.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { candidatesIn, chosenAmong } from '../../src/kit/web/ghost/candidates.ts';
import { placeGhost } from '../../src/shooter/client/ghost-place.ts';
import { shooter } from '../../src/shooter/game.ts';
import { PIXEL, Stage } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';
import { randomJournal } from '../support/journals.ts';
import { BOOST, toy } from '../toy/game.ts';
import { joinAt, keysAt, leaveAt, recordMatch, script } from './recordings.ts';

const NAMES = ['Ada', 'Bo'];
const plenty = () => true;
const none = () => false;

const frameAt = (worlds, tick, seat = 1) => ({
  previous: worlds[tick - 1],
  next: worlds[tick],
  alpha: 0.5,
  seat,
});

onEachGame(({ game, isShooter }) => {
  const mode = isShooter ? 'swarm' : 'marathon';
  const journal = (seed) => randomJournal({ game, seed, ticks: 500, pilots: 1 });
  const { replay, worlds } = recordMatch(game, mode, journal(1));
  const live = recordMatch(game, mode, journal(2)).worlds;

  test('a ghost is its replay at the live tick, through holds and rewinds of any length', () => {
    const ghost = new Ghost(game, replay, 0, NAMES);
    for (const tick of [1, 2, 2, 3, 200, 199, 180, 181, 450, 420, 5, 500]) {
      const shown = ghost.follow(frameAt(live, tick), plenty);
      expect(hashOf(game, shown.next)).toBe(hashOf(game, worlds[tick]));
      expect(hashOf(game, shown.previous)).toBe(hashOf(game, worlds[tick - 1]));
      const [ours, theirs] = [live, worlds].map((all) => game.result(all[tick], 0).score);
      expect(shown).toMatchObject({ name: 'Ada', seat: 1, score: theirs, lead: ours - theirs });
    }
  });

  test('joined in mid-match with no time to spare, it catches up in short steps', () => {
    let steps = 0;
    const step = (world, entry) => {
      steps++;
      return game.step(world, entry);
    };
    const ghost = new Ghost({ ...game, step }, replay, 0, NAMES);
    let tick = 200;
    for (; !ghost.follow(frameAt(live, tick), none); tick++) {
      expect(steps).toBeLessThanOrEqual(game.tickRate / 2);
      steps = 0;
    }
    expect(tick).toBeGreaterThan(300);
    // A pause takes the picture back a little, which must not mean a rerun from the start.
    steps = 0;
    ghost.follow(frameAt(live, tick - 10), plenty);
    expect(steps).toBeLessThanOrEqual(game.tickRate);
  });

  test.each([{ seed: 8 }, { ruleset: 'other-1' }, { speedPercent: 50 }, { options: { laps: 2 } }])(
    'it is refused in a match with %o',
    (change) => {
      const ghost = new Ghost(game, replay, 0, NAMES);
      const next = { ...live[9], setup: { ...live[9].setup, ...change } };
      expect(ghost.follow({ ...frameAt(live, 9), next }, plenty)).toBeUndefined();
      expect(ghost.state).toBe('other-setup');
    },
  );
});

const race = (commands) => recordMatch(toy, 'marathon', script(100, commands));
const idle = race({ 1: [joinAt(1)] }).worlds;
const pair = race({ 1: [joinAt(1), joinAt(2), keysAt(1, BOOST)], 41: [leaveAt(1)] }).replay;
const follow = (game, tick, seat = 1) =>
  new Ghost(game, pair, 0, NAMES).follow(frameAt(idle, tick, seat), plenty);

test('a run that has ended keeps its score, and a spectator has no lead', () => {
  expect(follow(toy, 40)).toMatchObject({ ended: false, score: 200, lead: -160 });
  expect(follow(toy, 90)).toMatchObject({ ended: true, seat: 0, score: 200, lead: -110 });
  expect(follow(toy, 40, 0)).toMatchObject({ score: 200, lead: null });
});

test('where lower is better the lead is reversed, and a run that quit gives none', () => {
  const game = { ...toy, lowerIsBetter: true };
  expect(follow(game, 40).lead).toBe(160);
  expect(follow(game, 90).lead).toBeNull();
});

test("a crew's ghost goes on with whoever is left", () => {
  const game = { ...toy, cooperativeModes: ['marathon'] };
  expect(follow(game, 90)).toMatchObject({ ended: false, name: 'Bo', seat: 2, score: 90 });
});

test('rules that throw cost the ghost and nothing else', () => {
  function fail() {
    throw new Error('broken');
  }
  const ghost = new Ghost({ ...toy, step: fail }, pair, 0, NAMES);
  expect([ghost.follow(frameAt(idle, 5), plenty), ghost.state]).toEqual([undefined, 'failed']);
  expect(follow({ ...toy, result: fail }, 5)).toMatchObject({ seat: 1, lead: null });
});

test('on an expedition it keeps its place among the walls, or is pinned to the edge it lies beyond', () => {
  const { replay, worlds } = recordMatch(shooter, 'expedition', script(40, { 1: [joinAt(1)] }));
  const ghost = new Ghost(shooter, replay, 0, NAMES).follow(frameAt(worlds, 30), plenty);
  const { journey } = ghost.next;
  const seenFrom = (ours, theirs = {}) =>
    placeGhost({
      next: { ...worlds[30], journey: { ...journey, ...ours } },
      ghost: { ...ghost, next: { ...ghost.next, journey: { ...journey, ...theirs } } },
    });
  const scrolled = (pixels) => ({ scroll: journey.scroll + pixels * PIXEL });
  const { x } = seenFrom({});
  expect(seenFrom(scrolled(-300)).x).toBeCloseTo(x + 300);
  expect(seenFrom(scrolled(3000))).toMatchObject({ x: 0, ship: null, whereabouts: 'behind' });
  expect(seenFrom({ ...scrolled(3000), stage: Stage.boss }, { stage: Stage.rest }).x).toBe(x);
  const via = (sector) => ({ route: [...journey.route, { sector, terms: 0 }] });
  expect(seenFrom({}, via(1))).toMatchObject({ x: 1920, ship: null, whereabouts: 'sector 2' });
  expect(seenFrom(via(2), via(1)).whereabouts).toBe('another route');
});

test("the default is the link's ghost, then one's own best, then the leader's, and a pick follows the board", () => {
  const entry = (pilotId, hasReplay = true) => ({ pilotId, matchId: `M-${pilotId}`, hasReplay });
  const [own, pal, top] = [entry('ME'), entry('PAL'), entry('TOP')];
  const chosen = (best, pick?, linked?) => {
    const board = { leaders: [top], friends: [pal, own], you: { best } };
    return chosenAmong(candidatesIn({ board, you: 'ME', linked }), pick).matchId;
  };
  expect(chosen(own, undefined, { matchId: 'LINK' })).toBe('LINK');
  expect(chosen(own)).toBe('M-ME');
  expect(chosen(null)).toBe('M-TOP');
  expect(chosen(entry('ME', false))).toBe('M-TOP');
  expect(chosen(own, { pilotId: 'PAL' })).toBe('M-PAL');
  expect(chosen({ ...own, matchId: 'NEW' }, 'own')).toBe('NEW');
  expect(chosen(own, 'none', { matchId: 'LINK' })).toBeUndefined();
});
