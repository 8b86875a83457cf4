import type { Recap } from '../../../recap.ts';
import type { Content } from '../../../sim/expedition/content.ts';
import { row } from '../../../sim/index.ts';

const inSentence = (name: string): string => name.replace(/^The /, 'the ');

/** How far the crew got, in a sentence or two. `fell` is false for a match that was cut short. */
export function storyOf(content: Content, recap: Recap, fell: boolean): string {
  const { route, wins, reached, bossLeft } = recap;
  const { lapLength, sectors } = content;
  const { name, boss } = row(sectors, row(route, route.length - 1).sector);
  const finale = row(sectors, sectors.length - 1).name;
  const triumph = `${finale} has fallen${wins > 1 ? `, ${wins} laps running` : ''}.`;
  if (route.length === wins * lapLength) return `${triumph} The way home is clear.`;
  const stopped = fell ? 'fell' : 'stopped';
  const end = {
    flight: `${stopped} in ${inSentence(name)}`,
    boss: `${stopped} with ${inSentence(boss.name)} at ${bossLeft}% health`,
    cleared: `${stopped} after beating ${inSentence(boss.name)}`,
  }[reached];
  const sector = `sector ${((route.length - 1) % lapLength) + 1} of ${lapLength}`;
  return wins > 0
    ? `${triumph} The expedition went on, and ${end} on lap ${wins + 1}.`
    : `The expedition ${end}, ${reached === 'flight' ? '' : 'in '}${sector}.`;
}
