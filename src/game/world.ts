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
  /** Keys that went down on the latest tick, even if they came up again within it. */
  pressed: number;
  /** 0 is a wreck. */
  health: number;
  /** Game time of protection left. */
  shield: number;
  /** In thousandths. */
  combo: number;
  /** Ticks until the combo starts to fall. */
  comboGrace: number;
  /** Kills since the last damage. */
  streak: number;
  /** Has flown all of this wave so far without damage. */
  flawless: boolean;
  /** The wire value of the selected weapon. */
  weapon: number;
  /** Game time until the gun can fire. */
  reload: number;
  /** Fire was pressed, and that shot has not left yet. */
  shotQueued: boolean;
  /** Missiles fired so far. */
  shots: number;
  /** Game time until a wreck can take a spare life. */
  respawn: number;
  /** The first tick on which coming back gives protection. */
  shelterTick: number;
  /** The centre on each of the last few ticks, which is all that enemies see. */
  trailX: number[];
  trailY: number[];
  tally: Tally;
}

export interface Missile extends Body {
  id: number;
  seat: number;
  /** The wire value of the weapon that fired it. */
  weapon: number;
  damage: number;
}

export interface Enemy extends Body {
  id: number;
  /** The wire value, and the index into the ruleset's enemies. */
  kind: number;
  health: number;
  /** Game time since it entered. */
  age: number;
  /** 1 if its weaving starts downwards, -1 if upwards. */
  weave: number;
  /** Game time until it fires. */
  reload: number;
  /** Missiles fired so far. */
  shots: number;
}

export interface EnemyMissile extends Body {
  id: number;
}

/** An enemy that a wave will send, with everything random about it already rolled. */
export interface Spawn {
  /** When it enters, on the wave's clock. */
  readonly at: number;
  readonly kind: number;
  readonly y: number;
  readonly weave: number;
  readonly reload: number;
}

export interface Wave {
  /** From 1; 0 before the first tick. */
  number: number;
  /** Game time since the wave started, or since it was finished. */
  clock: number;
  /** The wave is finished, and this is the breather before the next. */
  resting: boolean;
  /** The plan, in order of entry. It never changes, so copies of a world share it. */
  spawns: readonly Spawn[];
  /** How many of the plan have entered. */
  entered: number;
}

/** The whole state of a match, as plain data made of integers. Only `step` changes it. */
export interface GameWorld {
  readonly setup: MatchSetup;
  /** Ticks stepped so far. */
  tick: number;
  wave: Wave;
  /** The team's spare lives. */
  lives: number;
  /** Bit `n` is set once a ship has flown from seat `n`. */
  seatsFlown: number;
  /** Ticks for which every ship on the field has been down for good. */
  downTicks: number;
  over: boolean;
  /** The ships on the field, wrecks included, in seat order. */
  ships: Ship[];
  /** The ships of pilots who are away or have left. */
  docked: Ship[];
  /** This list and the next two are oldest first. */
  missiles: Missile[];
  enemies: Enemy[];
  enemyMissiles: EnemyMissile[];
}
