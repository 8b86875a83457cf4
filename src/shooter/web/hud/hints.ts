import { changeSettings, settings } from '../../../kit/web/index.ts';
import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import { shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';

const SWARM_TIPS = [
  'Your Force pod stops enemy fire. Meet it head on.',
  'Shoot a ship down, and all its fire goes out.',
];
const LESSON = 'swarm.tricks';
const SHOWN_TICKS = 16 * TICKS_PER_SECOND;

/** Survival tips, shown at the start of a pilot's first swarm match. */
export function tips({ confirmed, seat }: Frame): string[] {
  const ship = shipAt(confirmed, seat);
  if (!ship || !hasCrowds(confirmed) || settings().learnt.includes(LESSON)) return [];
  if (ship.tally.ticksFlown < SHOWN_TICKS) return SWARM_TIPS;
  changeSettings({ learnt: [...settings().learnt, LESSON] });
  return [];
}
