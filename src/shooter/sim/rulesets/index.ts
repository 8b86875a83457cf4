import type { Ruleset } from '../model/ruleset.ts';
import { CLASSIC_1 } from './classic.ts';
import { EXPEDITION_1 } from './expedition/index.ts';
import { SWARM_1 } from './swarm.ts';

/** Every ruleset ever released stays here, so that its replays still play. */
export const RULESETS = new Map<string, Ruleset>(
  [CLASSIC_1, SWARM_1, EXPEDITION_1].map((rules) => [rules.id, rules]),
);

/** The ruleset that a new match of each mode gets. */
export const MODES = {
  classic: CLASSIC_1.id,
  swarm: SWARM_1.id,
  expedition: EXPEDITION_1.id,
} as const;

export function hasRuleset(id: string): boolean {
  return RULESETS.has(id);
}

export function rulesetOf(id: string): Ruleset {
  const rules = RULESETS.get(id);
  if (!rules) throw new RangeError(`Unknown ruleset ${JSON.stringify(id)}`);
  return rules;
}
