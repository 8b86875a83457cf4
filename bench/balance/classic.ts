import { SKILL_NAMES, type SkillName, type Teammate } from '../../src/shooter/bots/index.ts';
import { MODES, ShotKind, Weapon } from '../../src/shooter/sim/index.ts';
import { sum } from '../figures.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { clock, median, percent, share, table, total } from './tables.ts';

const play = (matches: number, team: Teammate[]) =>
  Array.from({ length: matches }, (_, seed) => outcomeOf(MODES.classic, seed + 1, team));

const TEAMS = { solo: 1, duo: 2, four: 4 };

export function printClassic(matches: number): void {
  const teams = SKILL_NAMES.flatMap((skill) =>
    Object.entries(TEAMS).map(([name, size]): [string, Outcome[]] => [
      `${skill} ${name}`,
      play(matches, new Array(size).fill({ skill })),
    ]),
  );

  console.log(`${matches} matches a row, from seed 1. Figures are medians unless they say so.\n`);
  table(
    'Team',
    {
      Wave: (all) => median(all, (one) => one.wave),
      Length: (all) => clock(median(all, (one) => one.seconds)),
      Shortest: (all) => clock(Math.min(...all.map((one) => one.seconds))),
      'Beat boss 1': (all) => share(all, (one) => one.bossFights.length > 0),
      'Saw boss 3': (all) => share(all, (one) => one.bossesSeenAt.length > 2),
      'Boss 3 at': (all) => clock(median(all, (one) => one.bossesSeenAt[2])),
      'Beat boss 3': (all) => share(all, (one) => one.bossFights.length > 2),
      'Key changes a second': (all) =>
        (total(all, (one) => one.keyChanges) / total(all, (one) => one.seconds)).toFixed(1),
    },
    teams,
  );

  table(
    'Share of damage',
    Object.fromEntries(
      Object.entries(ShotKind).map(([name, kind]) => [
        name,
        (all: Outcome[]) =>
          percent(
            total(all, (one) => one.damage[kind] ?? 0),
            total(all, (one) => sum(one.damage)),
          ),
      ]),
    ),
    teams.filter(([name]) => name.endsWith('duo')),
  );

  const withEachGun = (skill: SkillName) =>
    Object.entries(Weapon).map(([name, weapon]): [string, Outcome[]] => [
      name,
      play(matches, [{ skill, weapon }]),
    ]);
  for (const skill of ['middling', 'good'] as const) {
    table(
      `One gun, ${skill} solo`,
      {
        Wave: (all) => median(all, (one) => one.wave),
        Score: (all) => median(all, (one) => one.score),
        'Waves 1 to 9 shot down': (all) =>
          percent(
            total(all, (one) => one.earlyKills),
            total(all, (one) => one.earlyEnemies.size),
          ),
        'Boss 1 takes': (all) => clock(median(all, (one) => one.bossFights[0])),
        'Damage dealt a second': (all) =>
          (total(all, (one) => sum(one.damage)) / total(all, (one) => one.seconds)).toFixed(1),
        'Damage taken a minute': (all) =>
          Math.round((60 * total(all, (one) => one.hurt)) / total(all, (one) => one.seconds)),
      },
      withEachGun(skill),
    );
  }
}
