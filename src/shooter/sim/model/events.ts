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
  | { type: 'gameOver' }
  | ExpeditionEvent;

export type Bonus = 'close' | 'formation' | 'rescue' | 'sector' | 'victory';

/** In an expedition an enemy's `kind` is its species, and a boss's `kind` is its sector. */
type ExpeditionEvent =
  | { type: 'sectorStarted'; id: number; sector: number; terms: number }
  | (At & { type: 'wallBroken'; id: number })
  | { type: 'doorsUnlocked'; id: number }
  /** A pilot's shot met a wall or armour. */
  | (At & { type: 'shotStopped'; id: number; seat: number; by: 'wall' | 'armour' | 'bounce' })
  | (At & { type: 'grazed'; id: number; seat: number })
  | (At & { type: 'bonus'; id: number; reason: Bonus; points: number })
  | { type: 'chainBroken'; id: number }
  | (At & { type: 'upgradeTaken'; seat: number; upgrade: number; granted: boolean })
  /** An upgrade did something that is worth showing, from one point to another. */
  | (At & { type: 'upgradeUsed'; id: number; seat: number; upgrade: number; to: At })
  | { type: 'gateEntered'; seat: number; gate: number }
  | { type: 'gateChosen'; id: number; sector: number; terms: number }
  | { type: 'victory'; id: number };
