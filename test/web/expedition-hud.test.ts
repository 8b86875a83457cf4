import { expect, test } from 'vitest';
import { PIECE_WIDTH } from '../../src/shooter/sim/expedition/cells.ts';
import { pickupBox } from '../../src/shooter/sim/expedition/crew/draft.ts';
import { Key, Stage, shipAt, step } from '../../src/shooter/sim/index.ts';
import { advice, choices, tips } from '../../src/shooter/web/expedition/hud/advice.ts';
import { bulletins, chapter, ending } from '../../src/shooter/web/expedition/hud/bulletins.ts';
import { EXPEDITION_COURSE } from '../../src/shooter/web/expedition/hud/course.ts';
import { expeditionOf, routeOf } from '../../src/shooter/web/expedition/hud/reading.ts';
import { GUARD, rig } from '../expedition/systems-rig.ts';
import { join } from '../game/arena.ts';

/** The rig with words on its content, and a seat's headlines as they would be shown. */
function watch({ seat = 1, pilots = 1 } = {}) {
  const match = rig({ pilots });
  const { world, content } = match;
  Object.assign(content.sectors[0], { name: 'Reef', idea: 'Coral' });
  Object.assign(content.sectors[0].boss, { name: 'Crab', hint: 'Claws first' });
  for (const upgrade of content.upgrades) Object.assign(upgrade, { name: upgrade.id, text: 'Use' });
  const frame = (events = []) => ({ previous: world, next: world, confirmed: world, seat, events });
  const reader = bulletins();
  const headlines = (events = []) =>
    reader.read(frame(events), () => 'Ada').filter((bulletin) => bulletin?.title);
  const due = (...learnt) =>
    EXPEDITION_COURSE.due((lesson) => !learnt.includes(lesson), world, shipAt(world, seat));
  return { ...match, frame, headlines, due };
}

test('a sector is announced once, also to someone who missed its start', () => {
  const { headlines } = watch();
  expect(headlines()).toMatchObject([{ title: 'Reef', text: 'Coral' }]);
  expect(headlines()).toEqual([]);
});

test('an upgrade that is flown into has its name and its text as a headline', () => {
  const { ship, beatBoss, until, headlines } = watch();
  expect(headlines(beatBoss())).toMatchObject([{ title: 'Crab destroyed' }]);
  headlines(until(() => ship.outfit.offer));
  const { offer } = ship.outfit;
  const { x, y } = pickupBox(offer, 0);
  Object.assign(ship, { x, y });
  expect(headlines(until(() => !ship.outfit.offer))).toMatchObject([
    { title: `inert-${offer.upgrades[0]}`, text: 'Use' },
  ]);
});

test('a late joiner is told in one headline of all that they were given', () => {
  const { world, journey, until, headlines } = watch({ seat: 2 });
  Object.assign(journey, { drafts: 2, scroll: PIECE_WIDTH / 2 });
  const events = [...step(world, [join(2)]), ...until(() => shipAt(world, 2).outfit.drafted === 2)];
  const names = shipAt(world, 2).outfit.build.upgrades.map((upgrade) => `inert-${upgrade}`);
  expect(headlines(events).at(-1)).toMatchObject({ title: 'Caught up', text: names.join(' · ') });
});

test('the last boss brings the victory, then the offer of a lap, and going home is no defeat', () => {
  const { world, journey, content, beatBoss, until, headlines } = watch();
  expect(ending(world)).toBeUndefined();
  journey.route = Array(content.lapLength).fill(journey.route[0]);
  expect(headlines(beatBoss()).at(-1)).toMatchObject({ title: 'Victory', tone: 'triumph' });
  expect(headlines(until(() => journey.gates.length > 0))).toMatchObject([
    { title: 'One more lap?' },
  ]);
  expect(headlines(until(() => world.over))).toMatchObject([{ title: 'Heading home' }]);
  expect(ending(world).title).toBe('Welcome home');
});

test("the route shows this lap's sectors, and fills up to the boss", () => {
  const { world, journey, content, meetBoss } = watch();
  journey.route = Array(content.lapLength + 2).fill(journey.route[0]);
  Object.assign(journey, { lap: 1, scroll: PIECE_WIDTH });
  const route = () => routeOf(expeditionOf(world));
  expect(route()).toEqual({ lap: 2, length: 4, names: ['Reef', 'Reef'], percent: 50 });
  meetBoss();
  expect(route().percent).toBe(100);
});

test('a replay has a chapter for each boss and each sector, and a boss comes with its hint', () => {
  const { world, journey, until, frame } = watch();
  expect(chapter(world, [{ type: 'sectorStarted' }])).toEqual({ title: 'Reef', major: false });
  expect(
    chapter(
      world,
      until(() => journey.boss),
    ),
  ).toEqual({ title: 'Reef · Crab', major: true });
  expect(tips(frame())).toEqual(['Claws first']);
});

test('the offer and then the gates can be read off the field', () => {
  const { ship, journey, content, beatBoss, until, frame } = watch();
  expect(choices(frame())).toEqual([]);
  beatBoss();
  until(() => ship.outfit.offer && journey.gates.length > 0);
  const { offer } = ship.outfit;
  expect(choices(frame())).toEqual(offer.upgrades.map((n) => `${content.upgrades[n].id}: Use`));
  const { x, y } = pickupBox(offer, 0);
  Object.assign(ship, { x, y });
  until(() => !ship.outfit.offer);
  for (const terms of content.terms) Object.assign(terms, { risk: 'Sharks', reward: 'Pearls' });
  const names = journey.gates.map(({ sector }) => content.sectors[sector].name);
  expect(choices(frame())).toEqual(names.map((name) => `${name}: Sharks · Pearls`));
  until(() => journey.stage === Stage.warp);
  expect(choices(frame())).toEqual([]);
});

test('each lesson waits for its reason', () => {
  const { world, journey, ship, add, beatBoss, until, due } = watch();
  expect([due(), due('move'), due('move', 'fire')]).toEqual(['move', 'fire', 'core']);
  const known = ['move', 'fire', 'core', 'charge', 'force'];
  expect(due(...known)).toBeNull();

  const chaser = add(GUARD, 0, 100);
  chaser.brain.heading = 1;
  expect(due(...known)).toBe('turn');
  ship.force.side = -1;
  expect(due(...known)).toBeNull();

  world.enemies = [];
  beatBoss();
  until(() => journey.gates.length > 0);
  expect(due(...known)).toBe('upgrade');
  until(() => !ship.outfit.offer);
  expect([journey.stage, due(...known)]).toEqual([Stage.rest, 'gate']);
});

test("a teammate's wreck is a lesson, and its pilot is told that help may come", () => {
  const { world, wreck, frame, due } = watch({ pilots: 2 });
  wreck(shipAt(world, 2));
  expect(due('move', 'fire')).toBe('rescue');
  expect(advice({ ...frame(), seat: 2 }, String)).toContain('A quick teammate');
});

test('only what the pilot did themselves counts as learnt', () => {
  const { frame } = watch();
  const done = (events, pressed = 0) =>
    EXPEDITION_COURSE.done({ pressed, beamFired: false, hasForce: true }, frame(events), null);
  expect(done([], Key.previousWeapon)).toEqual(['turn']);
  const taken = { type: 'upgradeTaken', seat: 1, granted: false };
  expect(done([taken, { type: 'gateEntered', seat: 1 }])).toEqual(['upgrade', 'gate']);
  expect(
    done([
      { ...taken, granted: true },
      { type: 'gateEntered', seat: 2 },
    ]),
  ).toEqual([]);
  expect(done([{ type: 'shipRevived', seat: 2, by: 1 }])).toEqual(['rescue']);
});
