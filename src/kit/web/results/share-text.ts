// What a pilot sends to their friends after a run.
import { t } from '../game/wording.ts';
import { formatNumber } from '../ui/format.ts';

export interface SharedRun {
  /** The site's name. */
  site: string;
  /** A challenge's name, or a mode's where the game has several. */
  title: string;
  /** Left out for a run that has none to speak of: a guest's, or one that did not finish. */
  score?: number;
  /** The score is a crew's of several. */
  together: boolean;
  /** As `#3`, on the challenge's board. */
  rank?: string;
}

export function shareText({ site, title, score, together, rank }: SharedRun): string {
  const where = title ? `${title} on ${site}` : site;
  if (score === undefined) return `${t('I have played')} ${where}. Your turn:`;
  const scored = `${together ? 'We' : 'I'} scored ${formatNumber(score)} in ${where}`;
  const placed = rank ? `, and ${together ? 'are' : 'am'} ${rank} on its board` : '';
  return `${scored}${placed}. Can you beat it?`;
}
