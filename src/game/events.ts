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
  | (At & { type: 'enemyFired'; id: number })
  | (At & { type: 'enemyHit'; id: number; seat: number; damage: number; causeId: number })
  | (At & { type: 'enemyKilled'; id: number; kind: number; seat: number; points: number })
  | { type: 'waveStarted'; wave: number }
  | { type: 'waveBonus'; wave: number; seat: number; points: number }
  | { type: 'gameOver' };
