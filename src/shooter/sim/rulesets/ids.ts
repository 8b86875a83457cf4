// The rulesets by name alone, for a page that has not downloaded them yet.

/** The ruleset that a new match of each mode gets. */
export const MODES = {
  classic: 'classic-1',
  swarm: 'swarm-1',
  expedition: 'expedition-1',
} as const;

/** Those of `RULESETS`. */
export const RULESET_IDS: readonly string[] = Object.values(MODES);
