/** What a match is, apart from its inputs. */
export interface MatchSetup {
  readonly ruleset: string;
  /** 32 bits, unsigned. */
  readonly seed: number;
  readonly speedPercent: number;
}

/** A box whose top left corner is at `x, y`, having moved by `dx, dy` on the latest tick. */
export interface Body {
  x: number;
  y: number;
  dx: number;
  dy: number;
  width: number;
  height: number;
}

/** One pilot's achievements in one match. */
export interface Tally {
  score: number;
  kills: number;
  deaths: number;
  bossKills: number;
  /** In thousandths. */
  bestCombo: number;
  /** The last wave that the pilot flew in. */
  wave: number;
  ticksFlown: number;
  /** The most ships that flew together during the run. */
  teamSize: number;
}

export interface Ship extends Body {
  /** The pilot's place in the match's crew, from 0. */
  run: number;
  seat: number;
  skin: number;
  keys: number;
  /** 0 is a wreck. */
  health: number;
  /** Game time of protection left. */
  shield: number;
  /** In thousandths. */
  combo: number;
  /** Ticks until the combo starts to fall. */
  comboGrace: number;
  tally: Tally;
}

export interface Missile extends Body {
  id: number;
  seat: number;
  /** The wire value of the weapon that fired it. */
  weapon: number;
}

export interface Enemy extends Body {
  id: number;
  /** The wire value, and the index into the ruleset's enemies. */
  kind: number;
  health: number;
}

export interface EnemyMissile extends Body {
  id: number;
}

/** The whole state of a match, as plain data made of integers. Only `step` changes it. */
export interface GameWorld {
  readonly setup: MatchSetup;
  /** Ticks stepped so far. */
  tick: number;
  wave: { number: number };
  /** The team's spare lives. */
  lives: number;
  over: boolean;
  /** The ships on the field, wrecks included, in seat order. */
  ships: Ship[];
  /** The ships of pilots who are away or have left. */
  docked: Ship[];
  missiles: Missile[];
  enemies: Enemy[];
  enemyMissiles: EnemyMissile[];
}
