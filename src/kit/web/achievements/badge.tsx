import './badge.css';
import { parts } from '../game/page.ts';

const PLATE = 'M0-30L26-15V15L0 30L-26 15V-15Z';

export function Badge({ achievement, earned }: { achievement: number; earned: boolean }) {
  const known = parts.achievements?.[achievement];
  // A newer server may award what this page cannot draw.
  if (!known) return null;
  const [colour, strokes] = known.emblem ?? ['var(--gold)', ''];
  return (
    <li class="badge" data-earned={earned} style={{ '--emblem': colour }}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path class="plate" d={PLATE} />
        <path class="bevel" d={PLATE} transform="scale(.85)" />
        <path d={strokes} />
        {!earned && <path class="lock" d="M15 19H27V29H15ZM18 19V16L20 14H22L24 16V19" />}
      </svg>
      <b>
        {known.name}
        <span class="unseen">{earned ? ', earned' : ', locked'}</span>
      </b>
      <small>{known.description}</small>
    </li>
  );
}
