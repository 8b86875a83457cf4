import { TURN } from '../math/angles.ts';
import { seconds } from '../math/units.ts';
import { EnemyKind, EnemyShot, PowerUpKind, Weapon } from '../model/kinds.ts';
import { type EnemyRules, type Ruleset, row, type WeaponRules } from '../model/ruleset.ts';
import { CLASSIC_1 } from './classic.ts';
import { spaced } from './script.ts';
import { SWARM_WAVES } from './swarm-waves.ts';

const { health, speed, weaponLevel, force } = PowerUpKind;

/** Classic's row with changes. Both rulesets are frozen once released, so this cannot drift. */
const enemy = (kind: number, changes: Partial<EnemyRules>): EnemyRules => ({
  ...row(CLASSIC_1.enemies, kind),
  ...changes,
});
const gun = (weapon: number, changes: Partial<WeaponRules>): WeaponRules => ({
  ...row(CLASSIC_1.weapons, weapon),
  ...changes,
});

const STRAIGHT_FIRE = { unaimed: true, volley: [0] };

/**
 * Fleets of frail ships against pilots with quick guns. Most enemy fire is horizontal, so the
 * Force pod blocks it, and killing an enemy removes its missiles.
 */
export const SWARM_1: Ruleset = {
  ...CLASSIC_1,
  id: 'swarm-1',
  ship: { ...CLASSIC_1.ship, speed: 420, damageShield: seconds(0.6), outfitted: true },
  weapons: [
    gun(Weapon.standard, { cooldown: seconds(0.2), ways: [1, 2, 2, 3].map((n) => spaced(n, 4)) }),
    gun(Weapon.spread, {
      damage: 10,
      cooldown: seconds(0.35),
      ways: [3, 5, 5, 7].map((n) => spaced(n, 14)),
    }),
    gun(Weapon.laser, { cooldown: seconds(0.1) }),
    gun(Weapon.missile, {
      cooldown: seconds(0.4),
      speed: 500,
      ways: [1, 2, 3, 4].map((n) => spaced(n, 40)),
    }),
  ],
  force: { ...CLASSIC_1.force, damagePerSecond: 60 },
  bit: { ...CLASSIC_1.bit, damagePerSecond: 50 },
  powerUps: {
    ...CLASSIC_1.powerUps,
    dropPercent: 0,
    bag: [health, health, health, speed, weaponLevel, weaponLevel, weaponLevel, force],
    substitutes: [health, weaponLevel, force, speed],
  },
  enemies: [
    enemy(EnemyKind.basic, {
      ...STRAIGHT_FIRE,
      points: 10,
      health: 10,
      speed: 130,
      firesEvery: seconds(2),
    }),
    enemy(EnemyKind.tracker, { points: 15, health: 20, firesEvery: seconds(4) }),
    enemy(EnemyKind.zigzag, { ...STRAIGHT_FIRE, points: 12, health: 10, firesEvery: seconds(3) }),
    enemy(EnemyKind.fast, { ...STRAIGHT_FIRE, points: 18, health: 10, firesEvery: seconds(3) }),
    enemy(EnemyKind.bomber, {
      health: 120,
      firesEvery: seconds(2.5),
      unaimed: true,
      shot: EnemyShot.orb,
      volley: spaced(16, TURN / 16),
    }),
    enemy(EnemyKind.powArmour, { health: 40 }),
  ],
  enemyMissile: { speed: 220, damage: 4, diesWithShooter: true },
  contactDamage: 6,
  caps: { enemies: 600, enemyMissiles: 1600 },
  waves: { script: SWARM_WAVES, largestSquad: 250, linger: 0, breather: 0, bonus: 500 },
  pressure: {
    base: { health: 100, fireRate: 130, shotSpeed: 100 },
    perStage: { health: 100, fireRate: 70, shotSpeed: 0 },
    perLap: { health: 100, fireRate: 0, shotSpeed: 20 },
    perPilot: { health: 200, fireRate: 20, shotSpeed: 0 },
    most: { health: 1000, fireRate: 300, shotSpeed: 200 },
  },
  bosses: [],
};
