// Where a pilot would like to be on an expedition, if nothing were in the way.
import { pickupBox } from '../../sim/expedition/crew/draft.ts';
import { gateBox } from '../../sim/expedition/route/gates.ts';
import {
  type Body,
  centre,
  centreX,
  centreY,
  clamp,
  FIELD,
  HOME,
  type Offer,
  PIXEL,
} from '../../sim/index.ts';
import type { Box } from '../../sim/math/box.ts';
import { createRng } from '../../sim/math/random.ts';
import { minBy } from '../goals.ts';
import type { Point } from '../perception.ts';
import type { Outlook } from './outlook.ts';
import { homeX, type Target } from './targets.ts';

/** Apart from the game's random streams, and from the bot's own. */
const DRAFT_STREAM = 1001;
const GATE_STREAM = 1002;
/** How far beside a column of offers or gates a pilot keeps until level with the one to enter. */
const STAND_OFF = 170 * PIXEL;
const EDGE = 40 * PIXEL;

export interface Preferences {
  readonly seed: number;
  readonly wingman?: boolean;
  readonly pick?: (upgrades: readonly number[]) => number;
}

/** Flies into a box from the side, so as to touch none of those above and below it. */
function enter({ origin }: Outlook, box: Box): Point {
  const { x, y } = centre(box);
  if (Math.abs(origin.y - y) < box.height / 2) return { x, y };
  const gap = Math.max(STAND_OFF, Math.abs(origin.x - x) - STAND_OFF);
  return { x: x + (origin.x < x ? -gap : gap), y };
}

function offerGoal(view: Outlook, offer: Offer, { seed, pick }: Preferences): Point {
  const { upgrades } = offer;
  const { seat, outfit } = view.ship;
  const index = pick
    ? Math.max(0, upgrades.indexOf(pick(upgrades)))
    : createRng(seed, DRAFT_STREAM, outfit.drafted * 8 + seat)(0, upgrades.length - 1);
  return enter(view, pickupBox(offer, index));
}

function gateGoal(view: Outlook, { seed, wingman }: Preferences): Point | undefined {
  const { world, journey, ship } = view;
  const { gates, chosen, route } = journey;
  if (chosen < 0 && wingman) {
    // If nobody votes, the crew's heights decide. So a wingman keeps level with whoever joined first.
    const leader = minBy(world.ships, ({ run }) => run) ?? ship;
    return { x: homeX(view), y: centreY(leader) };
  }
  const home = gates.findIndex(({ sector }) => sector === HOME);
  const own = home >= 0 ? home : createRng(seed, GATE_STREAM, route.length)(0, gates.length - 1);
  const gate = gates[chosen >= 0 ? chosen : own];
  if (!gate) return undefined;
  // The first vote leaves the others little time, so it waits for their upgrades.
  const waits = chosen < 0 && world.ships.some(({ outfit }) => outfit?.offer);
  return waits ? { x: FIELD.width / 2, y: gate.y } : enter(view, gateBox(gate));
}

const distance = (from: Point, to: Body) =>
  Math.abs(centreX(to) - from.x) + Math.abs(centreY(to) - from.y);

/** The nearest of some things, if no living teammate is nearer to it. */
function errand<Thing extends Body>({ world, ship, origin }: Outlook, things: readonly Thing[]) {
  const thing = minBy(things, (each) => distance(origin, each));
  if (!thing) return undefined;
  const living = world.ships.filter(({ health }) => health > 0);
  return minBy(living, (each) => distance(centre(each), thing)) === ship ? thing : undefined;
}

export function chooseGoal(view: Outlook, target: Target | undefined, likes: Preferences): Point {
  const { world, journey, ship, skill, rng, origin } = view;
  if (ship.outfit.offer) return offerGoal(view, ship.outfit.offer, likes);
  const gate = journey.gates.length > 0 && gateGoal(view, likes);
  if (gate) return gate;

  const wreck = errand(
    view,
    world.ships.filter(({ health }) => health === 0),
  );
  if (wreck) return centre(wreck);

  const pickup = minBy(world.powerUps, (each) => distance(origin, each));
  if (pickup && pickup.x > 3 * EDGE && distance(origin, pickup) < skill.pickupRange * PIXEL) {
    const x = centreX(pickup) + pickup.dx * skill.reaction;
    // It drifts this way, so there is no need to meet it where enemies come in.
    if (x < 0.6 * FIELD.width) return { x, y: centreY(pickup) };
  }

  if (!target) return { x: homeX(view), y: (FIELD.height * (3 + (ship.seat % 3))) / 8 };
  const y = target.y + rng(-skill.blur, skill.blur) * PIXEL;
  return { x: target.x, y: clamp(y, EDGE, FIELD.height - EDGE) };
}
