// What each upgrade is worth. Bots pick at random, so a pick is a fair trial against those passed over.
import { mean, printTable } from '../../figures.ts';
import { percent, share, total } from '../tables.ts';
import { content, type Flight, type Stretch } from './flight.ts';
import { damageIn } from './sectors.ts';

type Measure = (stretch: Stretch) => number | undefined;

/** Each with the sign that makes more of it better. */
const MEASURES: Record<string, { of: Measure; sign: number }> = {
  'Damage taken': { of: damageIn, sign: -1 },
  'Boss time': { of: (one) => (one.boss && one.finished ? one.seconds : undefined), sign: -1 },
  Points: { of: (one) => (one.finished ? one.points : undefined), sign: 1 },
};

/** For each upgrade, how far stretches flown with it were from the usual for their place and hull. */
function effects(flights: Flight[], measure: Measure): number[] {
  const samples = flights.flatMap(({ plan, stretches, drafts }) =>
    stretches.flatMap((stretch) => {
      const value = measure(stretch);
      const held = drafts.filter(({ leg }) => leg <= stretch.leg).map(({ taken }) => taken);
      if (value === undefined || held.length === 0) return [];
      const groups = [`${stretch.sector} ${stretch.boss}`, stretch.leg, plan.hull];
      return [{ value, held, groups }];
    }),
  );
  for (const factor of [0, 1, 2]) {
    for (const group of new Set(samples.map(({ groups }) => groups[factor]))) {
      const alike = samples.filter(({ groups }) => groups[factor] === group);
      const usual = mean(alike.map(({ value }) => value)) || 1;
      for (const sample of alike) sample.value /= usual;
    }
  }
  return content.upgrades.map((_, upgrade) => {
    const meanOf = (holds: boolean) =>
      mean(samples.filter(({ held }) => held.includes(upgrade) === holds).map((one) => one.value));
    return meanOf(true) / meanOf(false) - 1;
  });
}

const signed = (change: number) =>
  Number.isNaN(change) ? '-' : `${change < -0.005 ? '' : '+'}${Math.round(100 * change) || 0}%`;

export function printUpgrades(title: string, flights: Flight[]): void {
  const measures = Object.values(MEASURES).map(({ of, sign }) => ({
    sign,
    changes: effects(flights, of),
  }));
  const drafts = flights.flatMap((flight) => flight.drafts);
  const rows = content.upgrades.map(({ name }, upgrade) => {
    const holders = flights.filter((one) => one.drafts.some(({ taken }) => taken === upgrade));
    const offers = drafts.filter(({ offered }) => offered.includes(upgrade));
    const leads = offers.map(({ offered }) =>
      measures.filter(({ sign, changes }) =>
        offered.every((other) => sign * (changes[other] ?? 0) <= sign * (changes[upgrade] ?? 0)),
      ),
    );
    return [
      name,
      holders.length,
      share(holders, (one) => one.won),
      ...measures.map(({ changes }) => signed(changes[upgrade] ?? Number.NaN)),
      share(leads, (led) => led.length > 0),
      percent(
        total(leads, (led) => Number(led.length === measures.length)),
        offers.length,
      ),
    ];
  });
  const best = ['Best of its offer at something', 'At everything'];
  printTable([title, 'Taken', 'Wins', ...Object.keys(MEASURES), ...best], rows);
}
