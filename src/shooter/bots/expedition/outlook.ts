import type { Content, Pilot, PilotRules } from '../../sim/expedition/content.ts';
import type { GameWorld, Journey } from '../../sim/index.ts';
import type { Rng } from '../../sim/math/random.ts';
import type { Skill } from '../skills.ts';
import type { Chart } from './chart.ts';

/** What a bot decides from on an expedition. The decision takes effect `skill.reaction` ticks later. */
export interface Outlook {
  readonly world: GameWorld;
  readonly journey: Journey;
  readonly content: Content;
  readonly rules: PilotRules;
  readonly ship: Pilot;
  readonly skill: Skill;
  readonly rng: Rng;
  readonly chart: Chart;
  /** The centre of the ship by then. */
  readonly origin: { x: number; y: number };
  /** How far the ship flies in a tick. */
  readonly stride: number;
}
