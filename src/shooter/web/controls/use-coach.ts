import { useEffect, useState } from 'preact/hooks';
import { type ControlsProps, changeSettings, device, settings } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { chargeLevel, shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';
import { shipRules } from '../ship-rules.ts';
import { type Course, FIELD_LESSONS, type Lesson } from './lessons.ts';

const READING_TICKS = 5 * TICKS_PER_SECOND;

/** A control is learnt anew on each device. */
const nameOf = (lesson: Lesson) =>
  `${FIELD_LESSONS.some((each) => each === lesson) ? 'field' : device.get()}.${lesson}`;

const isNew = (lesson: Lesson) => !settings().learnt.includes(nameOf(lesson));

function learn(done: Lesson[]): void {
  const fresh = done.filter(isNew).map(nameOf);
  if (fresh.length > 0) changeSettings({ learnt: [...settings().learnt, ...fresh] });
}

/** Watches the pilot fly, and gives the lesson to prompt for. */
export function useCoach({ feed, keys }: ControlsProps<Frame>, course: Course) {
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [hasForce, setHasForce] = useState(false);

  useEffect(() => {
    let pressed = 0;
    let wasCharged = false;
    let shown: Lesson | null = null;
    let shownAt = 0;

    function onFrame(frame: Frame) {
      const { previous: world, seat } = frame;
      const ship = shipAt(world, seat);
      if (!ship || ship.health <= 0) return setLesson(null);
      const charged = chargeLevel(shipRules(world, ship), ship) > 0;
      const hasForce = ship.force !== null;
      const read = world.tick - shownAt >= READING_TICKS ? shown : null;
      learn(course.done({ pressed, beamFired: wasCharged && !charged, hasForce }, frame, read));
      const due = course.due(isNew, world, ship);
      if (due !== shown) shownAt = world.tick;
      shown = due;
      setLesson(due);
      setHasForce(hasForce);
      wasCharged = charged;
      pressed = keys.get();
    }

    feed.add(onFrame);
    const stop = keys.subscribe((held) => {
      pressed |= held;
    });
    return () => {
      feed.delete(onFrame);
      stop();
    };
  }, [feed, keys, course]);

  return { lesson, hasForce };
}
