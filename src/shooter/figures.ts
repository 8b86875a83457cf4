import type { StoredFigures } from '../kit/index.ts';
import { type GameWorld, type Tally, TICKS_PER_SECOND } from './sim/index.ts';

/** In the order of a run's `weaponKills`. */
const WEAPONS = ['standard', 'spread', 'laser', 'missile', 'beam', 'force', 'bit'] as const;

export const STORED_FIGURES: StoredFigures = {
  progress: 'wave',
  totals: ['kills', 'deaths', 'bossKills'],
  extra: 'bestCombo',
  breakdown: { name: 'weaponKills', kinds: WEAPONS },
};

const toSeconds = (ticks: number): number => Math.round(ticks / TICKS_PER_SECOND);

export const tallyOf = ({ ships, docked }: GameWorld, run: number): Tally | undefined =>
  [...ships, ...docked].find((ship) => ship.run === run)?.tally;

/** A run's tally as it is stored. `bestCombo` is in thousandths. */
export function runFigures(tally: Tally) {
  const { score, wave, kills, deaths, bossKills, bestCombo } = tally;
  const played = { duration: toSeconds(tally.ticksFlown), players: tally.teamSize };
  return {
    score,
    wave,
    kills,
    deaths,
    bossKills,
    bestCombo,
    ...played,
    weaponKills: [...tally.weaponKills],
  };
}

export const formatCombo = (tenths: number): string => `×${(tenths / 10).toFixed(1)}`;
