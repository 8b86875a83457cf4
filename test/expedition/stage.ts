// One sector with a screen of a test's own, or its boss, and a ship that stays where it is put.
import { spawn } from '../../src/shooter/sim/expedition/creatures/spawn.ts';
import { expeditionRuleset } from '../../src/shooter/sim/expedition/systems.ts';
import { corridor, OPEN_SPACE } from '../../src/shooter/sim/expedition/terrain/piece.ts';
import { centre, createWorld, NO_ID, PIXEL, RULESETS, step } from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';

/** `column` draws every column of the terrain. Lengths are in pixels. The ship cannot be hurt. */
export function stage(id, { boss = false, column, ship: start = [400, 540] } = {}) {
  const real = EXPEDITION_1.content.sectors.find((sector) => sector.id === id);
  const entrance = boss ? [] : Array(6).fill(column ? corridor(column) : OPEN_SPACE);
  const sector = { ...real, entrance, length: 0 };
  const content = { ...EXPEDITION_1.content, sectors: [sector, sector, sector] };
  RULESETS.set('stage', expeditionRuleset({ ...EXPEDITION_1, id: 'stage' }, content));
  const world = createWorld({ ruleset: 'stage', seed: 1, speedPercent: 100 });
  step(world, [{ type: 'join', seat: 1, run: 0, skin: 1 }]);
  const [ship] = world.ships;
  const events = [];
  let ids = 0;
  const on = {
    world,
    ship,
    events,
    at: (body) => ({ x: centre(body).x / PIXEL, y: centre(body).y / PIXEL }),
    moveShip(x, y) {
      Object.assign(ship, { x: x * PIXEL - ship.width / 2, y: y * PIXEL - ship.height / 2 });
    },
    play(ticks, keys = 0) {
      for (let tick = 0; tick < ticks; tick++) {
        ship.shield = 1000;
        events.push(...step(world, [{ type: 'keys', seat: 1, keys }]));
      }
    },
    /** Plays until `test` holds, and gives the seconds that took. */
    until(test, keys = 0) {
      for (let tick = 0; tick < 600; tick++) {
        if (test()) return tick / 20;
        on.play(1, keys);
      }
      throw new Error(`Not within 30 s: ${test}`);
    },
    add(name, x, y, birth = {}) {
      const species = content.species.find((each) => each.id === name);
      const origin = { id: ++ids << 11, squad: NO_ID, part: false, minion: false, health: 100 };
      return spawn({ world, content }, species, { x: x * PIXEL, y: y * PIXEL, ...birth }, origin);
    },
    all: (name) => world.enemies.filter(({ kind }) => content.species[kind].id === name),
    remove(name) {
      for (const each of on.all(name)) each.health = 0;
      on.play(2);
    },
  };
  on.moveShip(...start);
  // Long enough for creatures to see where the ship is, and for a boss to come in.
  on.play(boss ? 62 : 10);
  return on;
}
