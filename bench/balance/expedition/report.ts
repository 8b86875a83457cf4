// The tables of an expedition's balance. Rows that can share flights ask for the same plans.
import { SKILL_NAMES, type SkillName } from '../../../src/shooter/bots/index.ts';
import { DIFFICULTIES } from '../../../src/shooter/sim/index.ts';
import { mean, printTable } from '../../figures.ts';
import { type Columns, clock, median, percent, share, table, total } from '../tables.ts';
import { type Blind, content, type Flight, type Plan } from './flight.ts';
import type { FlyAll } from './pool.ts';
import { damageIn, printSectors, sectorRows } from './sectors.ts';
import { printUpgrades } from './upgrades.ts';

export interface Trial {
  readonly seeds: number[];
  readonly flyAll: FlyAll;
  /** Names the pieces and creatures that do the most damage. */
  readonly detailed: boolean;
}

type Row = Partial<Plan> & Pick<Plan, 'pilot'>;

/** Unless a row names a hull, the seeds take the hulls in turn. */
const flyRow = ({ seeds, flyAll }: Trial, row: Row) =>
  flyAll(
    seeds.map((seed) => ({
      seed,
      crew: 1,
      hull: seed % content.hulls.length,
      difficulty: 'normal',
      ...row,
    })),
  );

async function flyRows(trial: Trial, rows: [string, Row][]) {
  const flown: [string, Flight[]][] = [];
  for (const [name, row] of rows) flown.push([name, await flyRow(trial, row)]);
  return flown;
}

const FIRST_BOSS: Columns<Flight> = {
  'Beat the first boss': (all) => share(all, (one) => one.bosses > 0),
};

const RUNS: Columns<Flight> = {
  Wins: (all) => share(all, (one) => one.won),
  ...FIRST_BOSS,
  'Bosses beaten': (all) => median(all, (one) => one.bosses),
  'Five sectors take': (all) => clock(median(all, (one) => one.bossesAt[4])),
  'A win takes': (all) => clock(median(all, (one) => (one.won ? one.seconds : undefined))),
  'Damage a pilot a minute': (all) =>
    Math.round(
      (60 * total(all, (one) => total(one.stretches, damageIn) / one.plan.crew)) /
        total(all, (one) => one.seconds),
    ),
  Score: (all) => median(all, (one) => one.score),
};

const BLIND: Blind[] = [
  { x: 200, y: 525, period: 0 },
  { x: 200, y: 330, period: 0 },
  { x: 900, y: 525, period: 0 },
  { x: 200, y: 0, period: 1 },
  { x: 200, y: 0, period: 2.5 },
  { x: 200, y: 0, period: 5 },
  { x: 900, y: 0, period: 2.5 },
];

const blindName = ({ x, y, period }: Blind) =>
  period === 0 ? `Still at ${x}, ${y}` : `Sweeping every ${period} s at ${x}`;

const hullRows = (trial: Trial) =>
  flyRows(
    trial,
    content.hulls.map(({ name }, hull) => [name, { pilot: 'good', hull }]),
  );

const onEveryHull = async (trial: Trial) => (await hullRows(trial)).flatMap(([, all]) => all);

export const TABLES: Record<string, (trial: Trial) => Promise<void>> = {
  async blind(trial) {
    const rows = BLIND.map((pilot): [string, Row] => [
      blindName(pilot),
      { pilot, oneSector: true },
    ]);
    const reached = (all: Flight[]) => share(all, (one) => one.stretches.length > 1);
    table('Blind pattern', { 'Reached it': reached, ...FIRST_BOSS }, await flyRows(trial, rows));
  },
  async crews(trial) {
    const rows = SKILL_NAMES.flatMap((pilot) =>
      [1, 2, 3, 4].map((crew): [string, Row] => [`${pilot} × ${crew}`, { pilot, crew }]),
    );
    table('Crew', RUNS, await flyRows(trial, rows));
  },
  async hulls(trial) {
    table('Hull, good solo', RUNS, await hullRows(trial));
  },
  async upgrades(trial) {
    printUpgrades('Upgrade, good solo', await onEveryHull(trial));
  },
  async variety(trial) {
    const wins = (await flyRow(trial, { pilot: 'good' })).filter(({ won }) => won);
    const shares = wins.flatMap(({ pieces }, index) =>
      wins
        .slice(0, index)
        .map((other) => pieces.filter((one) => other.pieces.includes(one)).length / pieces.length),
    );
    const shown = (part: number) => percent(part, Math.min(1, shares.length));
    const most = shares.reduce((a, b) => Math.max(a, b), 0);
    printTable(
      ['Pairs of whole runs', 'Pieces shared, mean', 'Most', 'Pairs that share half or more'],
      [[shares.length, shown(mean(shares)), shown(most), share(shares, (part) => part >= 0.5)]],
    );
  },
  async difficulties(trial) {
    const rows = DIFFICULTIES.flatMap((difficulty) =>
      SKILL_NAMES.map((pilot): [string, Row] => [`${difficulty}, ${pilot}`, { pilot, difficulty }]),
    );
    table('Difficulty, solo', RUNS, await flyRows(trial, rows));
  },
  async sectors(trial) {
    for (const pilot of ['middling', 'good'] as const) {
      const rows = sectorRows(await flyRow(trial, { pilot }));
      printSectors(`Sector, ${pilot} solo`, rows, trial.detailed);
    }
  },
};

/** One sector alone, for whoever is designing it. */
export async function checkSector(trial: Trial, sector: number): Promise<void> {
  const rows = SKILL_NAMES.map((pilot): [SkillName, Row] => [
    pilot,
    { pilot, sector, oneSector: true },
  ]);
  const flown = await flyRows(trial, rows);
  printSectors(
    'Solo',
    flown.flatMap(([skill, all]) => sectorRows(all, `${skill}, `)),
    true,
  );
}
