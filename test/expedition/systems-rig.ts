// An expedition with plain ships and sectors drawn by the test, so that tuning the real ones changes nothing here.
import { CELL, COLUMNS, PIECE_WIDTH, ROWS } from '../../src/shooter/sim/expedition/cells.ts';
import { summon } from '../../src/shooter/sim/expedition/creatures/spawn.ts';
import { hurtCreature } from '../../src/shooter/sim/expedition/crew/attacks.ts';
import { hurtPilot } from '../../src/shooter/sim/expedition/crew/injuries.ts';
import { expeditionRuleset } from '../../src/shooter/sim/expedition/systems.ts';
import { OPEN_SPACE, piece } from '../../src/shooter/sim/expedition/terrain/piece.ts';
import { createWorld, PIXEL, RULESETS, Stage, shipAt, step } from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { box } from '../../src/shooter/sim/rulesets/expedition/species.ts';
import { join } from '../game/arena.ts';

export const species = (id, more = {}) => ({
  id,
  ...box(60, 60),
  health: 100,
  points: 100,
  behaviours: [],
  ...more,
});

export const GUARD = species('guard');
export const HEART = species('heart');

const BOSS = {
  parts: [
    { species: HEART, at: { x: 0, y: 0 }, vital: true, guardedBy: [GUARD] },
    { species: GUARD, at: { x: 0, y: -200 } },
  ],
  from: { x: 2200, y: 540 },
  to: { x: 1500, y: 540 },
  move() {},
};

const EVEN = { health: 100, fireRate: 100, shotSpeed: 100 };
const NO_RISE = { health: 0, fireRate: 0, shotSpeed: 0 };

export const wall = (symbol) => symbol.repeat(ROWS);

/** `columns` are each drawn as a line, top first, and are placed by their number. */
export function drawn(columns, legend = {}) {
  const line = (row) =>
    Array.from({ length: COLUMNS }, (_, column) => columns[column]?.[row] ?? '.').join('');
  return piece(
    'drawn',
    { legend, intensity: 0, upright: true },
    Array.from({ length: ROWS }, (_, row) => line(row)).join('\n'),
  );
}

/** A match that is one tick in, with no shields. Its `columns` are on the screen from the start. */
export function rig({
  columns = {},
  legend = {},
  summons = [],
  pilots = 1,
  speedPercent = 100,
  seed = 1,
} = {}) {
  const boss = {
    ...BOSS,
    parts: [
      ...BOSS.parts,
      { species: species('hull', { armoured: true, summons }), at: { x: 200, y: 0 } },
    ],
  };
  const sector = {
    speed: 200,
    entrance: [drawn(columns, legend)],
    pieces: [OPEN_SPACE],
    length: 1,
    arena: OPEN_SPACE,
    boss,
  };
  const content = {
    ...EXPEDITION_1.content,
    sectors: Array(7).fill(sector),
    lapLength: 4,
    species: [
      ...boss.parts.map((part) => part.species),
      ...summons,
      ...Object.values(legend).map((marker) => marker.species),
    ],
    hulls: [{ id: 'plain', gun: 0 }],
    upgrades: Array.from({ length: 12 }, (_, index) => ({ id: `inert-${index}` })),
    terms: Array(5).fill({}),
    difficulties: Array(3).fill({ pressure: EVEN, lives: [2, 3, 4, 5], damage: 100 }),
    pressure: { ...EXPEDITION_1.content.pressure, perSector: NO_RISE, byCrew: Array(4).fill(EVEN) },
  };
  const rules = expeditionRuleset({ ...EXPEDITION_1, id: 'rig' }, content);
  RULESETS.set(rules.id, rules);
  const world = createWorld({ ruleset: rules.id, seed, speedPercent });
  step(
    world,
    Array.from({ length: pilots }, (_, index) => join(index + 1)),
  );
  for (const ship of world.ships) ship.shield = 0;
  const { journey } = world;
  const ctx = { world, journey, content, rules, baseRules: rules, time: speedPercent, events: [] };

  const hurt = (creature, damage, seat = 1) =>
    hurtCreature(ctx, creature, shipAt(world, seat), { id: 0, weapon: 0, damage });
  function until(test) {
    const events = [];
    for (let tick = 0; !test(); tick++) {
      if (tick > 5000) throw new Error(`Never: ${test}`);
      events.push(...step(world, []));
    }
    return events;
  }
  function meetBoss() {
    until(() => journey.stage === Stage.flight);
    journey.scroll = 2 * PIECE_WIDTH - CELL;
    until(() => journey.boss && world.enemies.some(({ brain }) => brain.part && !brain.armoured));
    return world.enemies.filter(({ brain }) => brain.part);
  }
  function beatBoss() {
    const [heart, guard] = meetBoss();
    hurt(guard, 1e6, world.ships[0].seat);
    step(world, []);
    hurt(heart, 1e6, world.ships[0].seat);
    return step(world, []);
  }
  function wreck(ship) {
    Object.assign(ship, { health: 1, shield: 0 });
    hurtPilot(ctx, ship, 'shot', 0);
  }
  const add = (kind, x, y) => summon(ctx, kind, { x: x * PIXEL, y: y * PIXEL });
  return {
    ctx,
    world,
    journey,
    content,
    ship: world.ships[0],
    add,
    hurt,
    wreck,
    until,
    meetBoss,
    beatBoss,
  };
}

/** Puts a ship's centre there, in pixels. */
export function put(ship, x, y) {
  Object.assign(ship, { x: x * PIXEL - ship.width / 2, y: y * PIXEL - ship.height / 2 });
}
