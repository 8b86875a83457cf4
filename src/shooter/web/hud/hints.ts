import { useEffect } from 'preact/hooks';
import { type Feed, useFigures } from '../../../kit/web/game/feed.ts';
import { changeSettings, settings } from '../../../kit/web/state/settings.ts';
import { hasCrowds } from '../../client/crowds.ts';
import { shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';

const TRICKS = [
  'Your Force pod stops enemy fire. Meet it head on.',
  'Shoot a ship down, and all its fire goes out.',
];
const LESSON = 'swarm.tricks';
const SHOWN_TICKS = 16 * TICKS_PER_SECOND;

/** How to live in a swarm, told through the opening of a pilot's first flight in one. */
export function useTricks(feed: Feed): string[] {
  const stage = useFigures(feed, ({ confirmed, seat }) => {
    const ship = shipAt(confirmed, seat);
    if (!ship || !hasCrowds(confirmed) || settings().learnt.includes(LESSON)) return null;
    return ship.tally.ticksFlown < SHOWN_TICKS ? 'telling' : 'told';
  });
  useEffect(() => {
    if (stage === 'told') changeSettings({ learnt: [...settings().learnt, LESSON] });
  }, [stage]);
  return stage === 'telling' ? TRICKS : [];
}
