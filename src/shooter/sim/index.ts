export { SIGHT_DELAY_TICKS } from './enemies/targeting.ts';
export { TURN as ANGLE_STEPS } from './math/angles.ts';
export {
  type Body,
  centre,
  centreX,
  centreY,
  contains,
  expanded,
  intersects,
} from './math/box.ts';
export { distanceSquared } from './math/motion.ts';
export * from './math/units.ts';
export { copyWorld } from './model/copy.ts';
export type * from './model/events.ts';
export { NO_ID, shooterOf, WAVE_SLOTS } from './model/ids.ts';
export * from './model/input.ts';
export * from './model/journey.ts';
export * from './model/kinds.ts';
export { type Ruleset, row } from './model/ruleset.ts';
export type * from './model/world.ts';
export { MODES, RULESET_IDS } from './rulesets/ids.ts';
export { hasRuleset, RULESETS, rulesetOf } from './rulesets/index.ts';
export { canFly } from './ships/can-fly.ts';
export { REVIVED } from './ships/revives.ts';
export { BASE_COMBO, COMBO_GRACE_TICKS, MAX_COMBO } from './ships/score.ts';
export { shipAt } from './ships/ships.ts';
export { createWorld, MAX_MATCH_TICKS, step } from './step.ts';
export { STAGE_WAVES, stageOf } from './waves/wave-plan.ts';
export { chargeLevel, chargeProgress } from './weapons/cannon.ts';
export { weaponLevel } from './weapons/guns.ts';
