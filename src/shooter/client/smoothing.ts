import { Casualties } from './casualties.ts';
import type { Frame, RawFrame } from './frame.ts';
import { Poses } from './poses.ts';

/** Gives a function that hides a live match's corrections. Call it once for each frame. */
export function createSmoothing(): (frame: RawFrame, now: number) => Frame {
  const poses = new Poses();
  const casualties = new Casualties();
  return (frame, now) => {
    casualties.note(frame.events, frame.previous.tick);
    const shown = {
      ...frame,
      previous: casualties.hide(frame.previous),
      next: casualties.hide(frame.next),
    };
    return { ...shown, poses: poses.update(shown, now) };
  };
}
