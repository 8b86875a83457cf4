import type { GameWorld, Ruleset, Ship } from '../sim/index.ts';
import type { Rng } from '../sim/math/random.ts';
import type { Skill } from './skills.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a bot decides from. The decision takes effect `skill.reaction` ticks later. */
export interface Perception {
  readonly world: GameWorld;
  readonly rules: Ruleset;
  readonly ship: Ship;
  readonly skill: Skill;
  readonly rng: Rng;
  /** The centre of the ship by then. */
  readonly origin: Point;
  /** How far the ship flies in a tick. */
  readonly stride: number;
}
