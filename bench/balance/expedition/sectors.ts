// What each sector and each boss costs a crew.
import { type Columns, clock, median, share, table, total } from '../tables.ts';
import { type Cause, content, type Flight, type Stretch } from './flight.ts';

const CAUSES: Cause[] = ['shots', 'beams', 'bodies', 'burns', 'crushes'];

export const damageIn = ({ damage }: Stretch) => total(CAUSES, (cause) => damage[cause]);

const each = (all: Stretch[], pick: (one: Stretch) => number, digits = 0) =>
  (total(all, pick) / all.length).toFixed(digits);

function worstSources(all: Stretch[]): string {
  const sums = new Map<string, number>();
  for (const [source, damage] of all.flatMap(({ sources }) => Object.entries(sources))) {
    if (source !== 'shots') sums.set(source, (sums.get(source) ?? 0) + damage / all.length);
  }
  const worst = [...sums].sort((a, b) => b[1] - a[1]).slice(0, 4);
  return worst.map(([source, damage]) => `${source} ${Math.round(damage)}`).join(', ');
}

const COLUMNS: Columns<Stretch> = {
  Flown: (all) => all.length,
  Survived: (all) => share(all, (one) => one.finished),
  Time: (all) => clock(median(all, (one) => (one.finished ? one.seconds : undefined))),
  Damage: (all) => each(all, damageIn),
  ...Object.fromEntries(
    CAUSES.map((cause) => [
      `By ${cause}`,
      (all: Stretch[]) => each(all, (one) => one.damage[cause]),
    ]),
  ),
  Deaths: (all) => each(all, (one) => one.deaths, 2),
};

/** A row for each sector and each boss that some of the flights met. */
export function sectorRows(flights: Flight[], prefix = ''): [string, Stretch[]][] {
  const stretches = flights.flatMap((flight) => flight.stretches);
  return content.sectors
    .flatMap(({ name, boss }, sector) =>
      [name, `Boss: ${boss.name}`].map((title, isBoss): [string, Stretch[]] => [
        prefix + title,
        stretches.filter((one) => one.sector === sector && Number(one.boss) === isBoss),
      ]),
    )
    .filter(([, all]) => all.length > 0);
}

export function printSectors(title: string, rows: [string, Stretch[]][], detailed: boolean): void {
  table(title, detailed ? { ...COLUMNS, 'Worst, beside shots': worstSources } : COLUMNS, rows);
}
