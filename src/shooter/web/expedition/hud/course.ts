// What an expedition teaches: one thing at a time, each when the field gives a reason for it.
import {
  ForceState,
  type GameWorld,
  type Ship,
  Stage,
  TICKS_PER_SECOND,
} from '../../../sim/index.ts';
import { type Course, type Lesson, lessonsDone } from '../../controls/lessons.ts';

/** A control that is never urgent has the first half of such a turn, so that it does not nag. */
const TURN_TICKS = 14 * TICKS_PER_SECOND;

const isChased = ({ enemies }: GameWorld, { x, force }: Ship): boolean =>
  force?.state === ForceState.attached &&
  force.side > 0 &&
  enemies.some((enemy) => enemy.brain?.heading === 1 && enemy.x < x);

/** The most pressing first. */
function timely(world: GameWorld, ship: Ship): [Lesson, boolean][] {
  const { journey, ships, tick } = world;
  const flying = journey?.stage === Stage.flight;
  const turn = Math.floor((2 * tick) / TURN_TICKS) % 4;
  return [
    ['move', true],
    ['upgrade', Boolean(ship.outfit?.offer)],
    ['gate', !ship.outfit?.offer && journey?.stage === Stage.rest && journey.gates.length > 0],
    ['fire', true],
    ['rescue', ships.some(({ health }) => health === 0)],
    ['turn', isChased(world, ship)],
    ['core', flying],
    ['charge', flying && turn === 2],
    ['force', flying && turn === 0],
  ];
}

export const EXPEDITION_COURSE: Course = {
  switches: 'turn',
  done(progress, { events, seat }, read) {
    const done = lessonsDone(progress).map((lesson) => (lesson === 'weapon' ? 'turn' : lesson));
    if (read === 'core') done.push('core');
    for (const event of events) {
      if (event.type === 'shipRevived' && event.by === seat) done.push('rescue');
      if (!('seat' in event) || event.seat !== seat) continue;
      if (event.type === 'upgradeTaken' && !event.granted) done.push('upgrade');
      if (event.type === 'gateEntered') done.push('gate');
    }
    return done;
  },
  due: (isNew, world, ship) =>
    timely(world, ship).find(([lesson, now]) => now && isNew(lesson))?.[0] ?? null,
};
