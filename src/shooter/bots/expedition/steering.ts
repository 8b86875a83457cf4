// Picks the move that best trades danger against getting to the waypoint.
import { FIELD, Key, PIXEL } from '../../sim/index.ts';
import { polarX, polarY } from '../../sim/math/angles.ts';
import type { Point } from '../perception.ts';
import { HEADINGS, type Move } from '../steering.ts';
import { advance } from './motion.ts';
import type { Outlook } from './outlook.ts';
import type { Waypoint } from './pathfinding.ts';
import { type BeamThreat, clearance, nearestShare, type Threat, type Threats } from './threats.ts';

/** A move is followed in steps of this many ticks, which is also the shortest tap. */
const STEP = 2;
/** A miss by less than this counts as a risk. */
const SAFE_MARGIN = 30 * PIXEL;
/** The cost of a pixel inside that margin, where a pixel from the waypoint costs 1. */
const RISK_COST = 24;
/** Being crushed or burnt counts as being this far inside it. */
const TERRAIN_RISK = 50 * PIXEL;
/** Nearer than this to the side of the field, there is little room to dodge. */
const CORNERED = 110 * PIXEL;

function bodyRisk(threat: Threat, from: Point, to: Point, tick: number): number {
  const dy = threat.dy + (threat.fall * tick) / 2;
  const x = to.x - threat.x - threat.dx * tick;
  const y = to.y - threat.y - dy * tick;
  const backX = from.x - to.x + threat.dx * STEP;
  const backY = from.y - to.y + dy * STEP;
  const reach = threat.radius + SAFE_MARGIN;
  if (Math.abs(y) - Math.abs(backY) > threat.halfHeight + reach) return 0;
  if (Math.abs(x) - Math.abs(backX) > threat.halfWidth + reach) return 0;
  const share = nearestShare(x, y, backX, backY);
  const gap = clearance(threat, x + backX * share, y + backY * share);
  // A sure hit is worse than two near misses.
  return gap >= SAFE_MARGIN ? 0 : SAFE_MARGIN - gap + (gap < 0 ? SAFE_MARGIN : 0);
}

function beamRisk(beam: BeamThreat, at: Point, tick: number): number {
  if (tick < beam.delay) return 0;
  const angle = Math.round(beam.angle + beam.spin * tick);
  const x = at.x - beam.x - beam.dx * tick;
  const y = at.y - beam.y - beam.dy * tick;
  const gap = Math.abs(polarX(angle, y) - polarY(angle, x)) - beam.radius;
  if (gap >= SAFE_MARGIN) return 0;
  const along = polarX(angle, x) + polarY(angle, y);
  return along > 0 && along < beam.length + SAFE_MARGIN ? SAFE_MARGIN - gap : 0;
}

/** Gives up once the cost has passed `limit`. */
function cost(view: Outlook, move: Move, goal: Waypoint, threats: Threats, limit: number): number {
  const { origin, skill, stride } = view;
  const { reaction, interval, lookahead } = skill;
  const at = { x: origin.x, y: origin.y };
  const from = { x: 0, y: 0 };
  // Moving has a small cost, so that the bot does not jitter.
  let total = move.keys === 0 ? 0 : stride / 3;
  for (let tick = STEP; tick <= lookahead && total < limit; tick += STEP) {
    from.x = at.x;
    from.y = at.y;
    const safe = advance(view, at, tick <= move.ticks ? move.keys : 0, STEP, reaction + tick);
    let risk = safe ? 0 : TERRAIN_RISK;
    for (const threat of threats.bodies) risk += bodyRisk(threat, from, at, tick);
    for (const beam of threats.beams) risk += beamRisk(beam, at, tick);
    // What is far off can still be dodged by a later decision.
    total += (risk * RISK_COST * (lookahead + STEP - tick + interval)) / (lookahead + interval);
    if (tick < interval || tick >= interval + STEP) continue;
    const [across, down] = [Math.abs(goal.x - at.x), Math.abs(goal.y - at.y)];
    total += goal.urgent ? 3 * (across + down) : across / 2 + down;
    total += 2 * Math.max(0, CORNERED - Math.min(at.x, FIELD.width - at.x));
  }
  return total;
}

/** The heading that points most nearly at the goal. */
function headingFor({ origin, stride }: Outlook, { x, y }: Point): number {
  const across = x > origin.x + stride ? Key.right : x < origin.x - stride ? Key.left : 0;
  return across | (y > origin.y + stride ? Key.down : y < origin.y - stride ? Key.up : 0);
}

export function chooseMove(view: Outlook, goal: Waypoint, threats: Threats): Move {
  const { interval, lookahead } = view.skill;
  const whole = interval + (interval % STEP);
  const likely = headingFor(view, goal);
  let best: Move = { keys: likely, ticks: whole };
  let least = cost(view, best, goal, threats, Number.POSITIVE_INFINITY);
  const calm = threats.bodies.length + threats.beams.length === 0;
  const lengths = calm ? [STEP, whole] : [STEP, whole, lookahead];
  for (const keys of HEADINGS) {
    for (const ticks of keys === 0 ? [0] : lengths) {
      const move = { keys, ticks };
      const price = cost(view, move, goal, threats, least);
      if (price >= least) continue;
      best = move;
      least = price;
    }
  }
  return best;
}
