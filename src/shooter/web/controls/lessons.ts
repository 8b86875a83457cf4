import type { Frame } from '../../client/frame.ts';
import { type GameWorld, Key, type Ship, TICKS_PER_SECOND } from '../../sim/index.ts';

const DIRECTIONS = Key.up | Key.down | Key.left | Key.right;
export const SWITCH_KEYS = Key.nextWeapon | Key.previousWeapon;
const TURN_TICKS = 10 * TICKS_PER_SECOND;

export const LESSONS = ['move', 'fire', 'charge', 'weapon', 'force'] as const;
/** These are about the field and not a control, so they hold for every device. */
export const FIELD_LESSONS = ['core', 'upgrade', 'gate', 'rescue'] as const;
export type Lesson = (typeof LESSONS | typeof FIELD_LESSONS)[number] | 'turn';

export interface Progress {
  /** Every key pressed since the last frame. */
  readonly pressed: number;
  /** Whether a charge that had reached its first level was let go. */
  readonly beamFired: boolean;
  readonly hasForce: boolean;
}

/** What a mode teaches. */
export interface Course {
  /** What its weapon-switch button does. */
  readonly switches: 'weapon' | 'turn';
  /** `read` is the lesson on show, once it has been there for long enough to read. */
  done(progress: Progress, frame: Frame, read: Lesson | null): Lesson[];
  due(isNew: (lesson: Lesson) => boolean, world: GameWorld, ship: Ship): Lesson | null;
}

export function lessonsDone({ pressed, beamFired, hasForce }: Progress): Lesson[] {
  const done = {
    move: pressed & DIRECTIONS,
    fire: pressed & Key.fire,
    charge: beamFired,
    weapon: pressed & SWITCH_KEYS,
    force: hasForce && pressed & Key.force,
  };
  return LESSONS.filter((lesson) => done[lesson]);
}

const isBasic = (lesson: Lesson) => lesson === 'move' || lesson === 'fire';

/** A boss needs the pilot's whole attention, so only what they cannot fight without is taught. */
export const lessonsForBossFight = (unlearnt: Lesson[]): Lesson[] => unlearnt.filter(isBasic);

/** Flying and firing come first. The rest take turns, so that an ignored one holds up no other. */
export function lessonDue(unlearnt: Lesson[], hasForce: boolean, turn: number): Lesson | null {
  const open = unlearnt.filter((lesson) => lesson !== 'force' || hasForce);
  return open.find(isBasic) ?? open[turn % open.length] ?? null;
}

export const WAVES_COURSE: Course = {
  switches: 'weapon',
  done: lessonsDone,
  due(isNew, world, ship) {
    const unlearnt = LESSONS.filter(isNew);
    const timely = world.boss ? lessonsForBossFight(unlearnt) : unlearnt;
    return lessonDue(timely, ship.force !== null, Math.floor(world.tick / TURN_TICKS));
  },
};
