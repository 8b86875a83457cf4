// These numbers are sent and stored, so a new kind takes the next one.

export const EnemyKind = {
  basic: 0,
  tracker: 1,
  zigzag: 2,
  fast: 3,
  bomber: 4,
  powArmour: 5,
} as const;

export const Weapon = { standard: 0, spread: 1, laser: 2, missile: 3 } as const;

/** Everything that a pilot can deal damage with. */
export const ShotKind = { ...Weapon, beam: 4, force: 5, bit: 6 } as const;

export const PowerUpKind = { health: 0, speed: 1, weaponLevel: 2, force: 3, bits: 4 } as const;

/** The `drop` of an enemy that carries no power-up. */
export const NO_DROP = -1;

export const ForceState = { attached: 0, launched: 1, recalled: 2 } as const;

export const BossKind = { warden: 0, hydra: 1, eclipse: 2 } as const;

export const BossAttack = {
  none: 0,
  volley: 1,
  fan: 2,
  ring: 3,
  laser: 4,
  dash: 5,
  minions: 6,
} as const;

/**
 * Orbs make up a boss's fans and rings. A laser is a line of `laser` links. Only an expedition
 * has shells, which the Force pod cannot stop, and bombs, which fall in an arc.
 */
export const EnemyShot = { bolt: 0, orb: 1, laser: 2, shell: 3, bomb: 4 } as const;

/** An expedition's, easiest first. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
