import './lead.css';
import type { Frame } from '../../client/index.ts';
import type { Ghost } from '../../client/playback/ghost.ts';
import { timeLimit } from '../browser/slices.ts';
import { type Feed, useFigures } from '../game/feed.ts';
import { formatNumber } from '../ui/format.ts';

/** Of each frame, while a ghost catches up with a match that is under way. */
const CATCH_UP_MS = 5;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const withGhost = (frame: Frame, ghost: Ghost | null | undefined): Frame =>
  ghost ? { ...frame, ghost: ghost.follow(frame, timeLimit(CATCH_UP_MS)) } : frame;

const points = (count: number) => (count < 10_000 ? formatNumber(count) : COMPACT.format(count));

function read({ ghost }: Frame) {
  if (!ghost) return null;
  const { lead, score, ended, name } = ghost;
  if (lead === null) return { name, ended, sign: undefined, text: points(score) };
  const sign = Math.sign(lead);
  return { name, ended, sign, text: `${['−', '±', '+'][sign + 1]}${points(Math.abs(lead))}` };
}

/** A gauge for the HUD: the viewer's lead, or the ghost's own score for someone who has none. */
export function Lead({ feed }: { feed: Feed }) {
  const shown = useFigures(feed, read);
  return (
    <p class="ghost-lead" data-sign={shown?.sign} title={shown?.name}>
      <span class="caption">
        {shown?.ended ? 'Final' : 'Ghost'}
        {shown && <span class="unseen"> ({shown.name})</span>}
      </span>{' '}
      <small>{shown?.text ?? '…'}</small>
    </p>
  );
}
