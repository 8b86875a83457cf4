// Every gun fires at least four times a second straight ahead, which digs at the scroll's pace.
import type { Hull, PilotRules } from '../../expedition/content.ts';
import { clearLength } from '../../expedition/terrain/walls.ts';
import { centreX, centreY } from '../../math/box.ts';
import { PIXEL, percent, seconds } from '../../math/units.ts';
import { ShotKind, Weapon } from '../../model/kinds.ts';
import type { WeaponRules } from '../../model/ruleset.ts';
import { HULL_WORDS } from './hull-words.ts';
import { box } from './species.ts';
import { atLevel, expire, HOMING_TIME, isBeyond, isGunShot } from './upgrades/shots.ts';
import { withBeams, withPod, withSpeed } from './upgrades/tuning.ts';

interface Gun extends Partial<Omit<WeaponRules, 'ways'>> {
  readonly damage: number;
  /** The same at every level. */
  readonly angles?: readonly number[];
}

function withGun(rules: PilotRules, gun: number, { angles = [0], ...changes }: Gun): PilotRules {
  const ways = rules.weaponLevels.map(() => angles);
  const weapons = rules.weapons.map((weapon, index) =>
    index === gun ? { ...weapon, cooldown: seconds(0.25), ways, ...changes } : weapon,
  );
  return { ...rules, weapons };
}

/** From the ship's axis. Both barrels fire within the ship's own height. */
const BARREL = 13 * PIXEL;

const DART: Hull = {
  id: 'dart',
  ...HULL_WORDS.dart,
  gun: Weapon.standard,
  tune(rules) {
    const slow = withBeams(rules, ({ charge }) => ({ charge: percent(charge, 140) }));
    const twin = withGun(slow, Weapon.standard, { damage: 11, angles: [0, 0] });
    return { ...twin, missileSize: box(24, 20) };
  },
  onShot({ pilot }, missile) {
    if (isGunShot(pilot, missile)) missile.y += missile.id & 1 ? BARREL : -BARREL;
  },
};

const KESTREL: Hull = {
  id: 'kestrel',
  ...HULL_WORDS.kestrel,
  gun: Weapon.laser,
  tune: (rules) => ({
    ...withSpeed(withGun(rules, Weapon.laser, { damage: 15, cooldown: seconds(0.15) }), 540),
    damageTaken: 115,
  }),
};

export const TRIDENT_RANGE = 760 * PIXEL;

const TRIDENT: Hull = {
  id: 'trident',
  ...HULL_WORDS.trident,
  gun: Weapon.spread,
  tune: (rules) => withGun(rules, Weapon.spread, { damage: 12, angles: [0, -11, 11] }),
  onFlight({ pilot }, missile) {
    if (isGunShot(pilot, missile) && isBeyond(pilot, missile, TRIDENT_RANGE)) expire(missile);
  },
};

/** With a wall this near ahead the Manta's shots fly straight, or it could not dig. */
const DIGGING_RANGE = 420 * PIXEL;

const MANTA: Hull = {
  id: 'manta',
  ...HULL_WORDS.manta,
  gun: Weapon.missile,
  tune: (rules) => withGun(rules, Weapon.missile, { damage: 15, fuel: HOMING_TIME }),
  onShot({ ctx, pilot }, missile) {
    if (!isGunShot(pilot, missile)) return;
    const clear = clearLength(ctx, centreX(pilot), centreY(pilot), 0, DIGGING_RANGE);
    if (clear < DIGGING_RANGE) missile.fuel = 0;
  },
};

const BULWARK: Hull = {
  id: 'bulwark',
  ...HULL_WORDS.bulwark,
  gun: Weapon.standard,
  tune: (rules) => ({
    ...withSpeed(withGun(rules, Weapon.standard, { damage: 20 }), 340),
    damageTaken: 80,
  }),
};

const HALO: Hull = {
  id: 'halo',
  ...HULL_WORDS.halo,
  gun: Weapon.laser,
  tune: (rules) =>
    withPod(withGun(rules, Weapon.laser, { damage: 10 }), {
      ...box(68, 68),
      damagePerSecond: 88,
      climb: 300,
    }),
  // The pod is its real gun, so the gun's levels count for it. Its second barrel adds only a third.
  onShot(use, missile) {
    if (missile.weapon !== ShotKind.force) return;
    missile.damage = percent(atLevel(use, missile.damage), missile.power > 1 ? 67 : 100);
  },
};

/** In the order of the skins. */
export const HULLS: readonly Hull[] = [DART, KESTREL, TRIDENT, MANTA, BULWARK, HALO];
