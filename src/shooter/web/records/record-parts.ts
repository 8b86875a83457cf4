import { formatNumber, lazy, type RecordParts } from '../../../kit/web/index.ts';
import { ACHIEVEMENTS } from '../../achievements.ts';
import { formatCombo } from '../../figures.ts';
import type { Payload } from '../../wire/protocol.ts';
import { distinguish } from './distinctions.ts';
import { EMBLEMS } from './emblems.ts';

const Recap = lazy(() => import('../expedition/results/recap.tsx'));

const WEAPON_NAMES: Record<string, string> = {
  standard: 'Standard',
  spread: 'Spread',
  laser: 'Laser',
  missile: 'Missile',
  beam: 'Wave cannon',
  force: 'Force pod',
  bit: 'Bits',
};

export const recordParts: RecordParts = {
  achievements: ACHIEVEMENTS.map((words, value) => ({ ...words, emblem: EMBLEMS[value] })),
  matchFigures: ({ wave }: Payload<'MatchResults'>) => ({ Wave: formatNumber(wave) }),
  describeRuns: (runs: Payload<'MatchResults'>['runs']) =>
    distinguish(runs).map(({ run, ...distinction }) => ({
      ...distinction,
      figures: {
        Kills: formatNumber(run.kills),
        Deaths: formatNumber(run.deaths),
        'Best combo': formatCombo(run.bestCombo),
      },
    })),
  Recap,
  newRecords: ({ newBestWave }: Payload<'GameOver'>, mode) =>
    newBestWave ? [`Furthest ${mode === 'expedition' ? 'sector' : 'wave'} yet`] : [],
  describeStats: (stats) => ({
    bests: { 'Best wave': formatNumber(Number(stats.bestWave)) },
    totals: {
      Kills: formatNumber(Number(stats.kills)),
      Deaths: formatNumber(Number(stats.deaths)),
      'Bosses beaten': formatNumber(Number(stats.bossKills)),
    },
    chart: {
      title: 'Kills by weapon',
      bars: Object.fromEntries(
        Object.entries(stats.weaponKills ?? {}).map(([weapon, kills]) => [
          WEAPON_NAMES[weapon],
          Number(kills),
        ]),
      ),
    },
  }),
};
