// Picks the move that best trades danger against getting to the goal.
import { clamp, FIELD, Key, PIXEL } from '../sim/index.ts';
import type { Perception, Point } from './perception.ts';
import { clearance, type Threat } from './threats.ts';

/** Hold `keys` for `ticks`, then let go. */
export interface Move {
  readonly keys: number;
  readonly ticks: number;
}

export const HEADINGS = [Key.up, Key.down, 0].flatMap((vertical) =>
  [0, Key.left, Key.right].map((horizontal) => vertical | horizontal),
);
const SHORTEST_TAP = 2;
/** A miss by less than this counts as a risk. */
const SAFE_MARGIN = 26 * PIXEL;
/** The cost of a pixel inside that margin, where a pixel from the goal costs 1. */
const RISK_COST = 40;
const EDGE = 40 * PIXEL;

/** Where `ticks` of holding `keys` lead. */
export function positionAfter(from: Point, keys: number, ticks: number, stride: number): Point {
  const right = (keys & Key.right ? 1 : 0) - (keys & Key.left ? 1 : 0);
  const down = (keys & Key.down ? 1 : 0) - (keys & Key.up ? 1 : 0);
  const reach = ticks * (right !== 0 && down !== 0 ? (stride * 181) >> 8 : stride);
  return {
    x: clamp(from.x + right * reach, EDGE, FIELD.width - EDGE),
    y: clamp(from.y + down * reach, EDGE / 2, FIELD.height - EDGE / 2),
  };
}

function cost({ origin, stride, skill }: Perception, move: Move, goal: Point, threats: Threat[]) {
  const next = positionAfter(origin, move.keys, Math.min(move.ticks, skill.interval), stride);
  let total = Math.abs(goal.y - next.y) + Math.abs(goal.x - next.x) / 2;
  // Moving has a small cost, so that the bot does not jitter.
  if (move.keys !== 0) total += stride / 2;
  if (threats.length === 0) return total;
  for (let ticks = 1; ticks <= skill.lookahead; ticks += 2) {
    const { x, y } = positionAfter(origin, move.keys, Math.min(move.ticks, ticks), stride);
    const urgency = (2 * skill.lookahead - ticks) / (2 * skill.lookahead);
    for (const threat of threats) {
      total += Math.max(0, SAFE_MARGIN - clearance(threat, x, y, ticks)) * RISK_COST * urgency;
    }
  }
  return total;
}

export function chooseMove(view: Perception, goal: Point, threats: Threat[]): Move {
  const { interval, lookahead } = view.skill;
  let best: Move = { keys: 0, ticks: 0 };
  let least = cost(view, best, goal, threats);
  for (const keys of HEADINGS) {
    for (const ticks of keys === 0 ? [] : [SHORTEST_TAP, interval, lookahead]) {
      const price = cost(view, { keys, ticks }, goal, threats);
      if (price < least) [best, least] = [{ keys, ticks }, price];
    }
  }
  return best;
}
