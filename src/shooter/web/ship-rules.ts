import { loadoutOf } from '../sim/expedition/loadout.ts';
import { isExpedition } from '../sim/expedition/systems.ts';
import { type GameWorld, type Ruleset, rulesetOf, type Ship } from '../sim/index.ts';

/** The rules that a ship flies by. In an expedition its build has tuned them. */
export function shipRules({ setup }: GameWorld, { outfit }: Ship): Ruleset {
  const rules = rulesetOf(setup.ruleset);
  if (!outfit || !isExpedition(rules)) return rules;
  return loadoutOf(rules, rules.content, outfit.build).rules;
}
