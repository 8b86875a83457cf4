/** Where something happened: the centre of its box. */
interface At {
  readonly x: number;
  readonly y: number;
}

/** What `step` reports. Events are for sounds, effects and messages; no rule reads them. */
export type GameEvent =
  | (At & { type: 'shipEntered'; seat: number })
  | (At & { type: 'shipDamaged'; seat: number; damage: number; health: number; causeId: number })
  | (At & { type: 'shipDied'; seat: number })
  | (At & { type: 'missileFired'; id: number; seat: number; weapon: number })
  | { type: 'missileGone'; id: number }
  | (At & { type: 'enemyFired'; id: number; kind: number })
  | (At & { type: 'enemyHit'; id: number; seat: number; damage: number; causeId: number })
  | (At & { type: 'enemyKilled'; id: number; kind: number; seat: number; points: number })
  | { type: 'waveStarted'; wave: number }
  | { type: 'waveBonus'; wave: number; seat: number; points: number }
  | (At & { type: 'beamFired'; id: number; seat: number; level: number })
  | { type: 'chargeLevel'; seat: number; level: number }
  | { type: 'weaponChanged'; seat: number; weapon: number }
  | (At & { type: 'forceChanged'; seat: number; state: number })
  | (At & { type: 'shotBlocked'; id: number; seat: number })
  | (At & { type: 'powerUpSpawned'; id: number; kind: number })
  /** `kind` is what the pilot got, which differs if the power-up's own would have done nothing. */
  | (At & { type: 'powerUpCollected'; id: number; kind: number; seat: number })
  | { type: 'powerUpExpired'; id: number }
  | (At & { type: 'shipRevived'; seat: number; by: number })
  | { type: 'lifeGained' }
  | { type: 'bossWarning'; kind: number }
  | (At & { type: 'bossSignal'; id: number; attack: number })
  | (At & { type: 'bossAttack'; id: number; attack: number })
  | (At & { type: 'bossPhase'; id: number; phase: number })
  | (At & { type: 'bossKilled'; id: number; kind: number; seat: number; points: number })
  | { type: 'gameOver' };
