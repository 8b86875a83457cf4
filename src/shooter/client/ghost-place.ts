// Where a ghost belongs in the viewer's picture.
import {
  FIELD,
  type GameWorld,
  type Journey,
  PIXEL,
  type Ship,
  Stage,
  shipAt,
} from '../sim/index.ts';
import { clamp } from '../sim/math/units.ts';
import type { RawFrame } from './frame.ts';
import { exactPoses } from './poses.ts';

export interface GhostPlace {
  /** Its centre, in field pixels. */
  readonly x: number;
  readonly y: number;
  /** Null while it is off the screen. It is then pinned to the edge that it lies beyond. */
  readonly ship: Ship | null;
  /** Where it is, in a few words, while it is off the screen. */
  readonly whereabouts: string;
}

const scrollAt = ({ scroll, scrolled }: Journey, alpha: number) => scroll - scrolled * (1 - alpha);

/** How far to the right of the viewer's screen the ghost's lies, and what to say if that is far. */
function offsetOf(ours: GameWorld, theirs: GameWorld, alpha: number): [number, string] {
  const [own, other] = [ours.journey, theirs.journey];
  if (!own || !other) return [0, ''];
  const legs = other.route.length - own.route.length;
  if (legs !== 0) return [legs * Number.POSITIVE_INFINITY, `sector ${other.route.length}`];
  if (own.route.at(-1)?.sector !== other.route.at(-1)?.sector) {
    return [Number.POSITIVE_INFINITY, 'another route'];
  }
  // From the boss on, the arena slides by under a fight that stays where it is on the screen.
  if (own.stage !== Stage.flight && other.stage !== Stage.flight) return [0, ''];
  const offset = scrollAt(other, alpha) - scrollAt(own, alpha);
  return [offset, offset > 0 ? 'ahead' : 'behind'];
}

/** On an expedition it keeps its place among the walls, however far either screen has scrolled. */
export function placeGhost({ ghost, next }: Pick<RawFrame, 'ghost' | 'next'>): GhostPlace | null {
  const ship = ghost && !ghost.ended && shipAt(ghost.next, ghost.seat);
  if (!ship) return null;
  const poses = exactPoses(ghost.previous, ghost.next, ghost.alpha);
  const pose = poses.find(({ seat }) => seat === ship.seat) ?? ship;
  const [offset, whereabouts] = offsetOf(next, ghost.next, ghost.alpha);
  const x = pose.x + ship.width / 2 + offset;
  const y = (pose.y + ship.height / 2) / PIXEL;
  const pinned = clamp(x, 0, FIELD.width);
  return pinned === x
    ? { x: x / PIXEL, y, ship, whereabouts: '' }
    : { x: pinned / PIXEL, y, ship: null, whereabouts };
}
