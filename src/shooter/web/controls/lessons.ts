import { Key } from '../../sim/index.ts';

const DIRECTIONS = Key.up | Key.down | Key.left | Key.right;

export const LESSONS = ['move', 'fire', 'charge', 'weapon', 'force'] as const;
export type Lesson = (typeof LESSONS)[number];

interface Progress {
  /** Every key pressed since the last frame. */
  readonly pressed: number;
  /** Whether a charge that had reached its first level was let go. */
  readonly beamFired: boolean;
  readonly hasForce: boolean;
}

export function lessonsDone({ pressed, beamFired, hasForce }: Progress): Lesson[] {
  const done = {
    move: pressed & DIRECTIONS,
    fire: pressed & Key.fire,
    charge: beamFired,
    weapon: pressed & (Key.nextWeapon | Key.previousWeapon),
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
