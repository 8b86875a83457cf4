import { type Tally, TICKS_PER_SECOND } from './sim/index.ts';

export interface LifetimeFigures {
  readonly kills: number;
  readonly matches: number;
  /** The four guns come first. */
  readonly weaponKills: readonly number[];
}

interface Achievement {
  readonly name: string;
  readonly description: string;
  readonly inRun?: (run: Tally) => boolean;
  readonly inLifetime?: (life: LifetimeFigures) => boolean;
}

const GUNS = [0, 1, 2, 3];

/** By wire value. */
export const ACHIEVEMENTS: readonly Achievement[] = [
  { name: 'First Blood', description: 'Shoot down an enemy', inRun: (run) => run.kills > 0 },
  {
    name: 'Exterminator',
    description: 'Shoot down 1,000 enemies in all',
    inLifetime: (life) => life.kills >= 1000,
  },
  {
    name: 'Combo Master',
    description: 'Build a combo of 3.0',
    inRun: (run) => run.bestCombo >= 3000,
  },
  { name: 'Boss Slayer', description: 'Beat a boss', inRun: (run) => run.bossKills > 0 },
  {
    name: 'Survivor',
    description: 'Reach wave 20 without a death',
    inRun: (run) => run.waveUndying >= 20,
  },
  {
    name: 'Speed Demon',
    description: 'Beat the first boss within 3 minutes',
    inRun: (run) => run.firstBossTick > 0 && run.firstBossTick <= 180 * TICKS_PER_SECOND,
  },
  {
    name: 'Perfectionist',
    description: 'Fly a whole wave without damage',
    inRun: (run) => run.flawlessWaves > 0,
  },
  { name: 'Veteran', description: 'Fly 100 matches', inLifetime: (life) => life.matches >= 100 },
  {
    name: 'Untouchable',
    description: 'Reach wave 5 without damage',
    inRun: (run) => run.waveUnhurt >= 5,
  },
  {
    name: 'Weapon Master',
    description: 'Shoot down 100 enemies with each of the four guns',
    inLifetime: (life) => GUNS.every((gun) => (life.weaponKills[gun] ?? 0) >= 100),
  },
];

const wireValues = (earned: (achievement: Achievement) => boolean | undefined) =>
  ACHIEVEMENTS.flatMap((achievement, value) => (earned(achievement) ? value : []));

export const earnedInRun = (run: Tally): number[] => wireValues(({ inRun }) => inRun?.(run));

export const earnedInLifetime = (life: LifetimeFigures): number[] =>
  wireValues(({ inLifetime }) => inLifetime?.(life));
