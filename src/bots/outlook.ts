import type { GameWorld, Ruleset, Ship } from '../game/index.ts';
import type { Dice } from '../game/random.ts';
import type { Skill } from './skills.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One glance at the field. What is decided from it reaches the keys `skill.reaction` ticks later. */
export interface Outlook {
  readonly world: GameWorld;
  readonly rules: Ruleset;
  readonly ship: Ship;
  readonly skill: Skill;
  readonly dice: Dice;
  /** The centre of the ship by then. */
  readonly origin: Point;
  /** How far the ship flies in a tick. */
  readonly stride: number;
}
