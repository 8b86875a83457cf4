/** The wire value of each kind of enemy. */
export const EnemyKind = {
  basic: 0,
  tracker: 1,
  zigzag: 2,
  fast: 3,
  bomber: 4,
  powArmour: 5,
} as const;

/** The wire value of each weapon. */
export const Weapon = { standard: 0 } as const;
