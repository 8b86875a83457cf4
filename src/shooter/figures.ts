import { type Tally, TICKS_PER_SECOND } from './sim/index.ts';

export const toSeconds = (ticks: number): number => Math.round(ticks / TICKS_PER_SECOND);

/** The statistics of a run that leaderboards and achievements use. */
export function runFigures(tally: Tally) {
  const { score, wave, kills, deaths, bossKills, bestCombo } = tally;
  const { flawlessWaves, waveUnhurt, waveUndying, firstBossTick } = tally;
  return {
    score,
    wave,
    kills,
    deaths,
    bossKills,
    bestCombo,
    duration: toSeconds(tally.ticksFlown),
    players: tally.teamSize,
    weaponKills: [...tally.weaponKills],
    flawlessWaves,
    waveUnhurt,
    waveUndying,
    firstBossSeconds: firstBossTick === 0 ? null : firstBossTick / TICKS_PER_SECOND,
  };
}
