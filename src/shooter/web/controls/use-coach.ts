import { useEffect, useState } from 'preact/hooks';
import { type ControlsProps, changeSettings, device, settings } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { chargeLevel, rulesetOf, shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';
import { LESSONS, type Lesson, lessonDue, lessonsDone, lessonsForBossFight } from './lessons.ts';

const TURN_TICKS = 10 * TICKS_PER_SECOND;

/** Marks lessons as learnt on the device in use, and gives those that remain. */
function learn(done: Lesson[]): Lesson[] {
  const nameOf = (lesson: Lesson) => `${device.get()}.${lesson}`;
  const isNew = (lesson: Lesson) => !settings().learnt.includes(nameOf(lesson));
  const fresh = done.filter(isNew).map(nameOf);
  if (fresh.length > 0) changeSettings({ learnt: [...settings().learnt, ...fresh] });
  return LESSONS.filter(isNew);
}

/** Watches the pilot fly, and gives the lesson to prompt for. */
export function useCoach({ feed, keys }: ControlsProps<Frame>) {
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [hasForce, setHasForce] = useState(false);

  useEffect(() => {
    let pressed = 0;
    let wasCharged = false;

    function onFrame({ previous: world, seat }: Frame) {
      const ship = shipAt(world, seat);
      if (!ship || ship.health <= 0) return setLesson(null);
      const charged = chargeLevel(rulesetOf(world.setup.ruleset), ship) > 0;
      const hasForce = ship.force !== null;
      const unlearnt = learn(lessonsDone({ pressed, beamFired: wasCharged && !charged, hasForce }));
      const timely = world.boss ? lessonsForBossFight(unlearnt) : unlearnt;
      setLesson(lessonDue(timely, hasForce, Math.floor(world.tick / TURN_TICKS)));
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
  }, [feed, keys]);

  return { lesson, hasForce };
}
