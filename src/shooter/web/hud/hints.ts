import { changeSettings, type NameOf, settings } from '../../../kit/web/index.ts';
import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import { shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';
import { beingRevived } from './revival.ts';

const TRICKS = [
  'Your Force pod stops enemy fire. Meet it head on.',
  'Shoot a ship down, and all its fire goes out.',
];
const LESSON = 'swarm.tricks';
const SHOWN_TICKS = 16 * TICKS_PER_SECOND;

/** How to live in a swarm, told through the opening of a pilot's first flight in one. */
export function tips({ confirmed, seat }: Frame): string[] {
  const ship = shipAt(confirmed, seat);
  if (!ship || !hasCrowds(confirmed) || settings().learnt.includes(LESSON)) return [];
  if (ship.tally.ticksFlown < SHOWN_TICKS) return TRICKS;
  changeSettings({ learnt: [...settings().learnt, LESSON] });
  return [];
}

/** What to do about a wreck. */
export function advice({ confirmed, seat }: Frame, nameOf: NameOf): string {
  const { ships, lives } = confirmed;
  const yours = shipAt(confirmed, seat);
  const wreck = ships.find(({ health }) => health === 0);

  if (!yours || !wreck) return '';
  if (yours.health === 0) {
    if (lives > 0) return 'Ship lost. A spare is on its way.';
    if (beingRevived(confirmed, yours)) return 'Hold on. You are being revived.';
    const rescuers = ships.some(({ health }) => health > 0);
    return rescuers ? 'No spare lives. A teammate can revive you by hovering near.' : 'Ship lost.';
  }
  if (lives > 0) return '';
  const name = nameOf(wreck.seat);
  return beingRevived(confirmed, wreck)
    ? `Reviving ${name}…`
    : `Hover by the wreck to revive ${name}.`;
}
