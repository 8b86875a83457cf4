// A firing range: an expedition with the real hulls and upgrades, and only what a test puts in it.

import { spawn } from '../../src/shooter/sim/expedition/creatures/spawn.ts';
import { expeditionRuleset } from '../../src/shooter/sim/expedition/systems.ts';
import { piece } from '../../src/shooter/sim/expedition/terrain/piece.ts';
import {
  centre,
  createWorld,
  EnemyShot,
  NO_ID,
  PIXEL,
  RULESETS,
  step,
} from '../../src/shooter/sim/index.ts';
import { HULLS } from '../../src/shooter/sim/rulesets/expedition/hulls.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { box } from '../../src/shooter/sim/rulesets/expedition/species.ts';
import { UPGRADES } from '../../src/shooter/sim/rulesets/expedition/upgrades/index.ts';

const DUMMY = { id: 'dummy', ...box(60, 60), health: 100_000, points: 0, behaviours: [] };
const WIDE = { ...DUMMY, id: 'wide', ...box(60, 300) };

export const upgradeNumber = (id) => UPGRADES.findIndex((upgrade) => upgrade.id === id);

/** `cell(column, row)` draws each screen. The ship starts at 200, 540, and lengths are in pixels. */
export function range({
  hull = 'dart',
  upgrades = [],
  crew = 1,
  cell = () => '.',
  speed = 1,
} = {}) {
  const drawing = Array.from({ length: 18 }, (_, row) =>
    Array.from({ length: 32 }, (_, column) => cell(column, row)).join(''),
  ).join('\n');
  const screen = piece('range', { legend: {}, intensity: 0, upright: true }, drawing);
  const sector = { ...EXPEDITION_1.content.sectors[0], speed, entrance: [screen, screen, screen] };
  const species = [...EXPEDITION_1.content.species, DUMMY, WIDE];
  const content = { ...EXPEDITION_1.content, sectors: [sector, sector, sector], species };
  RULESETS.set('range', expeditionRuleset({ ...EXPEDITION_1, id: 'range' }, content));
  const world = createWorld({ ruleset: 'range', seed: 1, speedPercent: 100 });
  const skin = HULLS.findIndex(({ id }) => id === hull) + 1;
  step(
    world,
    Array.from({ length: crew }, (_, run) => ({ type: 'join', seat: run + 1, run, skin })),
  );
  const [ship] = world.ships;
  ship.outfit.build = { hull: skin - 1, upgrades: upgrades.map(upgradeNumber) };
  ship.outfit.meters = upgrades.map(() => 0);
  const events = [];
  let ids = 0;
  const place = (body, x, y) =>
    Object.assign(body, { x: x * PIXEL - body.width / 2, y: y * PIXEL - body.height / 2 });
  for (const each of world.ships) each.shield = 0;
  place(ship, 200, 540);
  step(world, []);

  return {
    world,
    ship,
    events,
    place,
    at: (body) => ({ x: centre(body).x / PIXEL, y: centre(body).y / PIXEL }),
    /** Holds keys for some ticks. */
    play(ticks, keys = 0) {
      for (let tick = 0; tick < ticks; tick++) {
        events.push(...step(world, tick === 0 ? [{ type: 'keys', seat: 1, keys }] : []));
      }
    },
    dummy(x, y, { health = DUMMY.health, wide = false } = {}) {
      const origin = { id: ++ids << 11, squad: NO_ID, part: false, minion: false, health: 100 };
      const birth = { x: x * PIXEL, y: y * PIXEL };
      const made = spawn({ world, content }, wide ? WIDE : DUMMY, birth, origin);
      made.health = health;
      return made;
    },
    /** A hostile shot, moving left by `pace` on each tick. */
    bullet(x, y, pace = 16, kind = EnemyShot.bolt) {
      const shot = { id: ++ids << 11, kind, grazed: 0, dx: -pace * PIXEL, dy: 0, ...box(12, 12) };
      world.enemyMissiles.push(place(shot, x, y));
      return shot;
    },
    /** Hits the ship from behind, where its pod is not, and lets its protection wear off. */
    hit() {
      this.bullet(this.at(ship).x - 30, this.at(ship).y, -16);
      this.play(45);
    },
    uses: (id) =>
      events.filter((event) => event.type === 'upgradeUsed' && event.upgrade === upgradeNumber(id)),
  };
}

export const lost = (dummy) => DUMMY.health - dummy.health;

/** The damage that dummies at these points take in ten seconds of holding `keys`. */
export function damageAt(setup, points, keys) {
  const on = range(setup);
  const dummies = points.map(([x, y, options]) => on.dummy(x, y, options));
  on.play(200, keys);
  return dummies.map(lost);
}
