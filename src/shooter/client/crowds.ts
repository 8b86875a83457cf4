import { type GameWorld, rulesetOf } from '../sim/index.ts';

/** Up to this many enemies, each can have its own fanfare. */
const CROWD = 48;

/** Whether enemies come by the hundred, so that each must be shown and heard with less fuss. */
export const hasCrowds = ({ setup }: Pick<GameWorld, 'setup'>): boolean =>
  rulesetOf(setup.ruleset).caps.enemies > CROWD;
