import { type GameWorld, type Tally, TICKS_PER_SECOND } from './sim/index.ts';

type Career = {
  readonly kills: number;
  readonly matches: number;
  readonly weaponKills: Readonly<Record<string, number>>;
};

interface Achievement {
  readonly name: string;
  readonly description: string;
  readonly inRun?: (run: Tally) => boolean;
  /** An expedition has sectors for waves and the crew's chain for a combo, so most do not apply. */
  readonly onExpedition?: boolean;
  readonly inCareer?: (career: Career) => boolean;
}

const GUNS = ['standard', 'spread', 'laser', 'missile'];

/** By wire value. */
export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    name: 'First Blood',
    description: 'Shoot down an enemy',
    inRun: (run) => run.kills > 0,
    onExpedition: true,
  },
  {
    name: 'Exterminator',
    description: 'Shoot down 1,000 enemies in all',
    inCareer: (career) => career.kills >= 1000,
  },
  {
    name: 'Combo Master',
    description: 'Build a combo of 3.0',
    inRun: (run) => run.bestCombo >= 3000,
  },
  {
    name: 'Boss Slayer',
    description: 'Beat a boss',
    inRun: (run) => run.bossKills > 0,
    onExpedition: true,
  },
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
  { name: 'Veteran', description: 'Fly 100 matches', inCareer: (career) => career.matches >= 100 },
  {
    name: 'Untouchable',
    description: 'Reach wave 5 without damage',
    inRun: (run) => run.waveUnhurt >= 5,
  },
  {
    name: 'Weapon Master',
    description: 'Shoot down 100 enemies with each of the four guns',
    inCareer: (career) => GUNS.every((gun) => (career.weaponKills[gun] ?? 0) >= 100),
  },
];

const wireValues = (earned: (achievement: Achievement) => boolean | undefined) =>
  ACHIEVEMENTS.flatMap((achievement, value) => (earned(achievement) ? value : []));

export const earnedInRun = (run: Tally, world?: Pick<GameWorld, 'journey'>): number[] =>
  wireValues(({ inRun, onExpedition }) => (onExpedition || !world?.journey) && inRun?.(run));

export const earnedInCareer = (career: Career): number[] =>
  wireValues(({ inCareer }) => inCareer?.(career));
