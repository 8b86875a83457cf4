import { between } from '../../src/kit/cli/arguments.ts';
import { SKILL_NAMES, type SkillName, type Teammate } from '../../src/shooter/bots/index.ts';
import { MODES, ShotKind, Weapon } from '../../src/shooter/sim/index.ts';
import { npmScript } from '../../test/support/script.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

const { matches } = npmScript('balance', 'Plays seeded bot matches and prints Markdown tables.')
  .option('--matches <count>', 'how many for each row', between(1, 10_000), 50)
  .parse()
  .opts();

const play = (team: Teammate[]) =>
  Array.from({ length: matches }, (_, seed) => outcomeOf(MODES.classic, seed + 1, team));

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const quantile = (numbers: number[], share: number) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)];
const percent = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`;
const clock = (seconds?: number) =>
  seconds === undefined
    ? '-'
    : `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

type Columns = Record<string, (all: Outcome[]) => string | number | undefined>;
const median = (all: Outcome[], pick: (one: Outcome) => number | undefined) =>
  quantile(
    all.flatMap((one) => pick(one) ?? []),
    0.5,
  );
const share = (all: Outcome[], test: (one: Outcome) => boolean) =>
  percent(all.filter(test).length, all.length);
const total = (all: Outcome[], pick: (one: Outcome) => number) => sum(all.map(pick));

function table(title: string, columns: Columns, rows: [string, Outcome[]][]): void {
  const line = (cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
  line([title, ...Object.keys(columns)]);
  line([title, ...Object.keys(columns)].map(() => '---'));
  for (const [name, all] of rows) line([name, ...Object.values(columns).map((cell) => cell(all))]);
  console.log();
}

const TEAMS = { solo: 1, duo: 2, four: 4 };
const teams = SKILL_NAMES.flatMap((skill) =>
  Object.entries(TEAMS).map(([name, size]): [string, Outcome[]] => [
    `${skill} ${name}`,
    play(new Array(size).fill({ skill })),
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
    play([{ skill, weapon }]),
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
