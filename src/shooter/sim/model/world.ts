import type { Body } from '../math/box.ts';
import type { Brain, Journey, Outfit } from './journey.ts';

/** What a match is, apart from its inputs. */
export interface MatchSetup {
  readonly ruleset: string;
  /** 32 bits, unsigned. */
  readonly seed: number;
  readonly speedPercent: number;
  /** An expedition takes `difficulty`. */
  readonly options?: Readonly<Record<string, string | number | boolean>>;
}

/** One pilot's statistics in one match. */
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
  /** By `ShotKind`. Contact counts for the Force pod or the Bits. */
  weaponKills: number[];
  /** Health taken off enemies and bosses, by `ShotKind`. */
  weaponDamage: number[];
  /** Waves flown from start to end without damage. */
  flawlessWaves: number;
  /** The last wave reached without damage, by a pilot present since the first, or 0. */
  waveUnhurt: number;
  /** The same, without a death. */
  waveUndying: number;
  /** The tick on which the first boss fell, if this pilot was there, or 0. */
  firstBossTick: number;
  /** Teammates revived. */
  revives: number;
}

export interface Force extends Body {
  /** From 1. */
  level: number;
  /** A `ForceState`. */
  state: number;
  /** 1 if it docks at the nose and faces forwards, and -1 for the tail. */
  side: number;
}

export interface Bit extends Body {
  index: number;
}

/** An enemy that a ship's Force pod or Bits have just hurt by contact, and cannot hurt again yet. */
export interface Graze {
  id: number;
  /** The `ShotKind` that touched it. */
  weapon: number;
  /** Game time left. */
  cooldown: number;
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
  /** By weapon, from 0. */
  weaponLevels: number[];
  speedLevel: number;
  /** Game time for which the wave cannon has charged. */
  charge: number;
  force: Force | null;
  bits: Bit[];
  grazes: Graze[];
  /** How far a teammate has got with reviving this wreck, in thousandths. */
  revive: number;
  /** The tick on which a power-up was last reserved for this pilot. */
  giftTick: number;
  /** Has been on the field since the first wave began, without damage. */
  unhurt: boolean;
  /** The same, without a death. */
  undying: boolean;
  /** Only in an expedition. */
  outfit: Outfit | null;
}

export interface Missile extends Body {
  id: number;
  seat: number;
  /** A `ShotKind`. */
  weapon: number;
  damage: number;
  /** A beam's charge level, or else the level of what fired it. */
  power: number;
  /** The angle that it flies at. */
  heading: number;
  /** Game time for which it can still home. */
  fuel: number;
  /** The id of the enemy that it homes on, or `NO_ID`. */
  target: number;
  /** The enemies that a beam has passed through. Replaced, never changed, so copies share it. */
  pierced: readonly number[];
  /** Only in an expedition: how many more enemies it passes through, and walls it bounces off. */
  pierces: number;
  bounces: number;
  /** Only in an expedition: a `Trait` bit for each upgrade that changed it. */
  traits: number;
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
  /** A boss sent it, so it earns nothing. */
  minion: boolean;
  /** The power-up that it carries, or `NO_DROP`. */
  drop: number;
  /** Only in an expedition. */
  brain: Brain | null;
}

export interface EnemyMissile extends Body {
  id: number;
  /** An `EnemyShot`. */
  kind: number;
  /** Only in an expedition: a bit for each seat that it has narrowly missed. */
  grazed: number;
}

export interface PowerUp extends Body {
  id: number;
  kind: number;
  /** Game time left. */
  life: number;
  /** The only seat that may take it for now, or 0 once anyone may. */
  seat: number;
}

export interface Boss extends Body {
  id: number;
  kind: number;
  health: number;
  maxHealth: number;
  /** From 1 to 3. */
  phase: number;
  /** False while it flies in, when it can neither hurt nor be hurt. */
  active: boolean;
  /** Game time since it entered. */
  age: number;
  /** The `BossAttack` being signalled or made. */
  attack: number;
  /** Game time until that attack starts; 0 once it has. */
  signal: number;
  signalLength: number;
  /** The attack's direction. A laser's follows its sweep. */
  aim: number;
  /** Where a laser's sweep will end. It is within half a turn of `aim`, with no wrap between. */
  sweepTo: number;
  /** Where a dash will take its centre. */
  targetX: number;
  targetY: number;
  /** The phase whose pattern it is playing, which lags `phase` until an attack is over. */
  patternPhase: number;
  /** Its place in that pattern. */
  move: number;
  /** Bursts fired in this attack. */
  bursts: number;
  /** Game time until the next burst, or between attacks until the next signal. */
  reload: number;
  /** Missiles fired and minions sent so far. */
  shots: number;
  minions: number;
}

/** How hard enemies are, each as a percentage of the ruleset's tables. */
export interface Pressure {
  readonly health: number;
  readonly fireRate: number;
  readonly shotSpeed: number;
}

/** An enemy that a wave will send, with everything random about it already rolled. */
export interface Spawn {
  /** When it enters, on the wave's clock. */
  readonly at: number;
  readonly kind: number;
  readonly y: number;
  readonly weave: number;
  readonly reload: number;
  readonly drop: number;
}

export interface Wave {
  /** From 1; 0 before the first tick. */
  number: number;
  /** Game time since the wave started, or since it was finished. */
  clock: number;
  /** The wave is finished, and this is the break before the next. */
  resting: boolean;
  /** The plan, in order of entry. It never changes, so copies of a world share it. */
  spawns: readonly Spawn[];
  /** How many of the plan have entered. */
  entered: number;
  /** Fixed when the wave starts. */
  pressure: Pressure;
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
  powerUps: PowerUp[];
  boss: Boss | null;
  bossesBeaten: number;
  /** Only in an expedition, where `wave` counts sectors and `boss` stays null. */
  journey: Journey | null;
}
