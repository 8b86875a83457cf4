import type { GameEvent, GameWorld } from '../../shooter/sim/index.ts';

/** Where to draw a ship's top left corner, in the world's units. */
export interface ShipPose {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

/** Everything needed to draw one picture. The worlds are on loan: read them now, keep none. */
export interface Frame {
  /** The picture lies `alpha` (0 to 1) of the way from `previous` to `next`, one tick later. */
  readonly previous: GameWorld;
  readonly next: GameWorld;
  readonly alpha: number;
  /** The room's word. Deaths, lives and final scores are shown from here. */
  readonly confirmed: GameWorld;
  /** Smoothed positions of the ships in `next`: yours prompt, teammates' damped. */
  readonly poses: readonly ShipPose[];
  /** What happened since the last frame. Each event is reported once, whatever was rolled back. */
  readonly events: readonly GameEvent[];
  /** The viewer's seat, or 0 for a spectator. */
  readonly seat: number;
  /** Prediction has reached its cap, so the picture is held until the room is heard again. */
  readonly stalled: boolean;
  /** This device has just been too busy to draw, and so to listen: a stall is not the link's fault. */
  readonly overloaded?: boolean;
  /** A replay's own time in milliseconds, which effects follow. A new `take` means a seek. */
  readonly film?: { readonly clock: number; readonly take: number };
}
