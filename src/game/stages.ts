import type { GameWorld } from './world.ts';

/** A stage is this many waves, the last of them a boss. */
export const STAGE_WAVES = 10;
const STAGES = 3;

/** Stages finished before a wave, counting on through the laps. */
export function stagesBefore(wave: number): number {
  return (Math.max(0, wave - 1) / STAGE_WAVES) | 0;
}

/** From 0 to 2, and then round again. */
export function stageOf(world: GameWorld): number {
  return stagesBefore(world.wave.number) % STAGES;
}
