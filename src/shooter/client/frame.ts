import type { Frame as KitFrame } from '../../kit/client/index.ts';
import type { GameEvent, GameWorld } from '../sim/index.ts';

/** Where to draw a ship's top left corner, in the world's units. */
export interface ShipPose {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

export type RawFrame = KitFrame<GameWorld, GameEvent>;

export interface Frame extends RawFrame {
  /** Smoothed positions of the ships in `next`: yours prompt, teammates' damped. */
  readonly poses: readonly ShipPose[];
}
