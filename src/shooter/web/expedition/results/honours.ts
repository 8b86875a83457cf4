// What each pilot of an expedition was best at.
import type { Recap } from '../../../recap.ts';

type Pilot = Recap['pilots'][number] & { kills: number };

interface Contest {
  readonly title: string;
  readonly figure: Exclude<keyof Pilot, 'pilotId' | 'hull' | 'upgrades'>;
  /** A rough yardstick for one sector, so that unlike figures can be compared. */
  readonly usual: number;
  /** For a figure of one, and of more. */
  readonly units: readonly [string, string];
}

// biome-ignore format: a table
const CONTESTS: readonly Contest[] = [
  { title: 'Guardian', figure: 'revives', usual: 0.3, units: ['rescue', 'rescues'] },
  { title: 'Giant killer', figure: 'bossDamage', usual: 2500, units: ['boss damage', 'boss damage'] },
  { title: 'Daredevil', figure: 'grazes', usual: 25, units: ['shot grazed', 'shots grazed'] },
  { title: 'Hunter', figure: 'kills', usual: 90, units: ['kill', 'kills'] },
  { title: 'Brawler', figure: 'closeKills', usual: 15, units: ['close kill', 'close kills'] },
  { title: 'Clean sweep', figure: 'formations', usual: 8, units: ['whole formation', 'whole formations'] },
  { title: 'Dismantler', figure: 'bossParts', usual: 5, units: ['boss part shot off', 'boss parts shot off'] },
  { title: 'Iron hull', figure: 'damageTaken', usual: 400, units: ['damage weathered', 'damage weathered'] },
];

/** For those with nothing to count. */
const SPARE_TITLES = ['Brave heart', 'Good company', 'Volunteer', 'Fellow traveller'];

export interface Honour {
  readonly title: string;
  readonly reason: string;
}

function honourFor({ title, figure, units }: Contest, pilot: Pilot, leads: boolean): Honour {
  const count = `${pilot[figure].toLocaleString('en')} ${units[pilot[figure] === 1 ? 0 : 1]}`;
  return { title, reason: leads ? `${count}, the most` : count };
}

/**
 * One true honour for each pilot, by id, and no contest twice. Those who led in fewest choose first
 * among what they led in. The rest then take their own best of what is left.
 */
export function honoursOf(pilots: readonly Pilot[]): Map<string, Honour> {
  const leads = (pilot: Pilot, { figure }: Contest) =>
    pilots.length > 1 && pilots.every((other) => other === pilot || other[figure] < pilot[figure]);
  const ledBy = (pilot: Pilot) => CONTESTS.filter((contest) => leads(pilot, contest));
  const open = new Set(CONTESTS);
  const honours = new Map<string, Honour>();

  function choose(pilot: Pilot, among: readonly Contest[]): void {
    const merit = ({ figure, usual }: Contest) => pilot[figure] / usual;
    const [best] = among
      .filter((contest) => open.has(contest) && merit(contest) > 0)
      .sort((a, b) => merit(b) - merit(a));
    if (!best || honours.has(pilot.pilotId)) return;
    open.delete(best);
    honours.set(pilot.pilotId, honourFor(best, pilot, leads(pilot, best)));
  }

  const inTurn = pilots.toSorted((a, b) => ledBy(a).length - ledBy(b).length);
  for (const pilot of inTurn) choose(pilot, ledBy(pilot));
  for (const pilot of inTurn) choose(pilot, CONTESTS);
  for (const [at, { pilotId }] of pilots.filter((each) => !honours.has(each.pilotId)).entries()) {
    const title = SPARE_TITLES[at % SPARE_TITLES.length] ?? '';
    honours.set(pilotId, { title, reason: 'Flew with the expedition' });
  }
  return honours;
}
