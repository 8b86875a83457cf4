/*
 * An id says where an entity came from, so a rollback for one pilot renumbers nothing else.
 * All fit in 30 bits, which engines keep unboxed:
 *
 *   enemy, enemy missile   0 | wave: 7 | slot: 11 | shot: 11 (0 is the enemy itself, the last its power-up)
 *   pilot's missile        1 | run: 5  | shot: 24
 *
 * Waves and shots wrap, long after the earlier entities with those ids are gone.
 */
const WAVES = 1 << 7;
const ENEMY_SHOTS = 1 << 11;
const PILOT_SHOTS = 1 << 24;
const PILOT_SIDE = 1 << 29;

/** Matches no entity. */
export const NO_ID = -1;

/** The most enemies that one wave can send. */
export const WAVE_SLOTS = 1 << 11;

export function enemyId(wave: number, slot: number): number {
  return ((wave % WAVES) * WAVE_SLOTS + slot) * ENEMY_SHOTS;
}

export function enemyMissileId(ownerId: number, shot: number): number {
  return ownerId + 1 + (shot % (ENEMY_SHOTS - 2));
}

export function shooterOf(enemyMissile: number): number {
  return enemyMissile - (enemyMissile % ENEMY_SHOTS);
}

export function powerUpId(carrierId: number): number {
  return carrierId + ENEMY_SHOTS - 1;
}

/** A boss and its minions take slots from the top, which its wave's squads never reach. */
export function bossId(wave: number): number {
  return enemyId(wave, WAVE_SLOTS - 1);
}

export function minionId(wave: number, minion: number): number {
  return enemyId(wave, WAVE_SLOTS - 2 - (minion % (WAVE_SLOTS / 2)));
}

export function missileId(run: number, shot: number): number {
  return PILOT_SIDE + run * PILOT_SHOTS + (shot % PILOT_SHOTS);
}
