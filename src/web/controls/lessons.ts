import { Key } from '../../game/index.ts';
import { DIRECTIONS } from './stick.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export const LESSONS = ['move', 'fire', 'charge', 'weapon', 'force'] as const;
export type Lesson = (typeof LESSONS)[number];

export interface Progress {
  /** Every key pressed since the last look. */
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

/** Flying and firing come first. The rest take turns, so that an ignored one holds up no other. */
export function lessonDue(unlearnt: Lesson[], hasForce: boolean, turn: number): Lesson | null {
  const open = unlearnt.filter((lesson) => lesson !== 'force' || hasForce);
  const basic = open.find((lesson) => lesson === 'move' || lesson === 'fire');
  return basic ?? open[turn % open.length] ?? null;
}
