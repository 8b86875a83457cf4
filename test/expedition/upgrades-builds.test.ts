import { expect, test } from 'vitest';
import { ALL_KEYS, createWorld, Key, MODES, step } from '../../src/shooter/sim/index.ts';
import { createRng } from '../../src/shooter/sim/math/random.ts';
import { UPGRADES } from '../../src/shooter/sim/rulesets/expedition/upgrades/index.ts';
import { MAX_EXTRAS } from '../../src/shooter/sim/rulesets/expedition/upgrades/shots.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';

/** Beside the upgrades' missiles: those of the gun, the pod and the Bits, at their fastest. */
const MAX_OWN = 130;
const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);

test.each(SEEDS)('random builds stay bounded and survive keyframes, with seed %i', (seed) => {
  const rng = createRng(seed, 99, 0);
  const speedPercent = [100, 50, 200][seed % 3];
  const world = createWorld({ ruleset: MODES.expedition, seed, speedPercent });
  const seats = [1, 2, 3, 4].slice(0, 1 + (seed % 4));
  const skinOf = (seat) => 1 + ((seed + seat) % 6);
  step(
    world,
    seats.map((seat) => ({ type: 'join', seat, run: seat - 1, skin: skinOf(seat) })),
  );
  world.lives = 50;
  for (const ship of world.ships) {
    const deck = [...UPGRADES.keys()];
    const size = ship.seat === 1 && seed < 4 ? deck.length : rng(1, deck.length);
    const upgrades = Array.from({ length: size }, () => deck.splice(rng(0, deck.length - 1), 1)[0]);
    ship.outfit.build = { hull: ship.outfit.build.hull, upgrades };
    ship.outfit.meters = upgrades.map(() => 0);
    ship.weaponLevels[ship.weapon] = rng(0, 3);
  }

  const ids = [];
  let most = 0;
  let restored = decodeWorld(encodeWorld(world));
  for (let tick = 1; tick <= 600; tick++) {
    const entry = seats
      .filter(() => rng(0, 7) === 0)
      .map((seat) => {
        const keys = (rng(0, ALL_KEYS) | Key.fire) & (rng(0, 3) === 0 ? ALL_KEYS : ~Key.charge);
        return { type: 'keys', seat, keys };
      });
    for (const event of step(world, entry)) if (event.type === 'upgradeUsed') ids.push(event.id);
    most = Math.max(most, world.missiles.length);
    if (tick % 50 < 10) step(restored, entry);
    if (tick % 50 === 9) expect(hashWorld(restored)).toBe(hashWorld(world));
    if (tick % 50 === 49) restored = decodeWorld(encodeWorld(world));
  }
  expect(most).toBeLessThanOrEqual(seats.length * (MAX_EXTRAS + MAX_OWN));
  expect(ids.length).toBeGreaterThan(0);
  expect(new Set(ids).size).toBe(ids.length);
});
