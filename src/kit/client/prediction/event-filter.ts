import type { World, WorldEvent } from '../../game/game.ts';

/** A rollback can move an event by a few ticks. Further apart than this, it happened twice. */
export const SAME_EVENT_SECONDS = 0.4;

/** A tick is `foreseen` if the room played it just as it had been predicted. */
export type TickSource = 'predicted' | 'confirmed' | 'foreseen';

/** Lets each event through once, however often its tick is played again. */
export interface EventFilter<E extends WorldEvent> {
  /** Takes up the world of a keyframe. False if a new filter is needed for it. */
  resume(keyframe: World): boolean;
  note(events: readonly E[], tick: number, source: TickSource): void;
  forgetBefore(confirmedTick: number): void;
  /** The guess has been dropped, and the picture has gone back to this tick. */
  rewindTo(tick: number): void;
  take(): E[];
}
