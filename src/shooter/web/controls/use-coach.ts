import { useEffect, useState } from 'preact/hooks';
import { type ControlsProps, changeSettings, device, settings } from '../../../kit/web/index.ts';
import type { GameWorld } from '../../sim/index.ts';
import { chargeLevel, rulesetOf, shipAt, TICKS_PER_SECOND } from '../../sim/index.ts';
import { LESSONS, type Lesson, lessonDue, lessonsDone, lessonsForBossFight } from './lessons.ts';

const LOOK_EVERY_MS = 100;
const TURN_TICKS = 10 * TICKS_PER_SECOND;

/** Marks lessons as learnt on the device in use, and gives those that remain. */
function learn(done: Lesson[]): Lesson[] {
  const nameOf = (lesson: Lesson) => `${device.get()}.${lesson}`;
  const isNew = (lesson: Lesson) => !settings().learnt.includes(nameOf(lesson));
  const news = done.filter(isNew).map(nameOf);
  if (news.length > 0) changeSettings({ learnt: [...settings().learnt, ...news] });
  return LESSONS.filter(isNew);
}

/** Watches the pilot fly, and gives the lesson to prompt for. */
export function useCoach({ client, keys }: ControlsProps<GameWorld>) {
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [hasForce, setHasForce] = useState(false);

  useEffect(() => {
    let pressed = 0;
    let wasCharged = false;

    function look() {
      const world = client.confirmed;
      const ship = world && shipAt(world, client.view.seat);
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

    const timer = setInterval(look, LOOK_EVERY_MS);
    const stop = keys.subscribe((held) => {
      pressed |= held;
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [client, keys]);

  return { lesson, hasForce };
}
