import type { Ruleset } from '../model/ruleset.ts';
import { CLASSIC_1 } from './classic.ts';
import { EXPEDITION_1 } from './expedition/index.ts';
import { SWARM_1 } from './swarm.ts';

/** Every ruleset ever released stays here, so that its replays still play. */
export const RULESETS = new Map<string, Ruleset>(
  [CLASSIC_1, SWARM_1, EXPEDITION_1].map((rules) => [rules.id, rules]),
);

export function hasRuleset(id: string): boolean {
  return RULESETS.has(id);
}

export function rulesetOf(id: string): Ruleset {
  const rules = RULESETS.get(id);
  if (!rules) throw new RangeError(`Unknown ruleset ${JSON.stringify(id)}`);
  return rules;
}
