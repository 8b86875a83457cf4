import type { World, WorldEvent } from '../game/game.ts';

/** Everything needed to draw one picture. The worlds are on loan: read them now, keep none. */
export interface Frame<W extends World = World, E extends WorldEvent = WorldEvent> {
  /** The picture lies `alpha` (0 to 1) of the way from `previous` to `next`, one tick later. */
  readonly previous: W;
  readonly next: W;
  readonly alpha: number;
  /** The world as the room has it. What must never be taken back is shown from here. */
  readonly confirmed: W;
  /** What happened since the last frame. Each event is reported once, whatever was rolled back. */
  readonly events: readonly E[];
  /** The viewer's seat, or 0 for a spectator. */
  readonly seat: number;
  /** Prediction has reached its cap, so the picture is held until the room is heard again. */
  readonly stalled: boolean;
  /** This device has just been too busy to draw, and so to listen: a stall is not the link's fault. */
  readonly overloaded?: boolean;
  /** It comes from the relay stream, on which `confirmed` may be a second or two behind. */
  readonly relayed?: boolean;
  /** In milliseconds, once it has been measured. */
  readonly roundTrip?: number | null;
  /** A replay's own time in milliseconds, which effects follow. A new `take` means a seek. */
  readonly film?: { readonly clock: number; readonly take: number };
  /** The viewer plays `seat` on from a moment of a replay. A new `take` is then another try. */
  readonly takenOver?: boolean;
  /** The recorded run that the viewer plays against, once it has caught up. */
  readonly ghost?: GhostFrame<W>;
}

/** A recorded match of the same seed, at the same tick. Its worlds are on loan too. */
export interface GhostFrame<W extends World = World> {
  readonly previous: W;
  readonly next: W;
  readonly alpha: number;
  readonly run: number;
  /** Where that run is in `next`, or 0 while it is not there. */
  readonly seat: number;
  readonly name: string;
  /** So far. In a cooperative mode, its crew's. */
  readonly score: number;
  /** How many points better the viewer is doing. Null if there are no two scores to compare. */
  readonly lead: number | null;
  /** Its run is over, and `score` is final. */
  readonly ended: boolean;
}
