// Each pilot's choice of upgrades. It depends on no other pilot, so nobody waits.
import { type Box, centre, centreX, centreY, intersects } from '../../math/box.ts';
import { createRng, RngStream } from '../../math/random.ts';
import { FIELD, PIXEL, seconds } from '../../math/units.ts';
import type { Offer } from '../../model/journey.ts';
import { row } from '../../model/ruleset.ts';
import type { Context, Pilot } from '../content.ts';

const CHOICES = 3;
const PICKUP_SIZE = 110 * PIXEL;
const PICKUP_SPACING = 220 * PIXEL;
/** The column appears this far from the ship, so that nothing is taken by accident. */
const DISTANCE = 380 * PIXEL;
export const OFFER_FADE_IN = seconds(0.8);
/** After this long, the pilot is given the nearest. */
export const OFFER_TIME = seconds(12);

export function pickupBox({ x }: Offer, index: number): Box {
  const y = (FIELD.height >> 1) + (index - 1) * PICKUP_SPACING;
  const half = PICKUP_SIZE >> 1;
  return { x: x - half, y: y - half, width: PICKUP_SIZE, height: PICKUP_SIZE };
}

/** Up to three that the pilot lacks. */
function deal({ world, content }: Context, { run, outfit }: Pilot): number[] {
  const rng = createRng(world.setup.seed, RngStream.draft, outfit.drafted * 64 + run);
  const deck = [...content.upgrades.keys()].filter((n) => !outfit.build.upgrades.includes(n));
  const count = Math.min(CHOICES, deck.length);
  return Array.from({ length: count }, () => row(deck.splice(rng(0, deck.length - 1), 1), 0));
}

function take(ctx: Context, pilot: Pilot, upgrade: number | undefined, granted: boolean): void {
  const { outfit, seat } = pilot;
  outfit.drafted++;
  outfit.offer = null;
  if (upgrade === undefined) return;
  outfit.build = { hull: outfit.build.hull, upgrades: [...outfit.build.upgrades, upgrade] };
  outfit.meters.push(0);
  ctx.events.push({ type: 'upgradeTaken', seat, upgrade, granted, ...centre(pilot) });
}

function nearest(pilot: Pilot, { upgrades }: Offer): number | undefined {
  const index = Math.round((centreY(pilot) - (FIELD.height >> 1)) / PICKUP_SPACING) + 1;
  return upgrades[Math.max(0, Math.min(upgrades.length - 1, index))];
}

/** `calm` says that there are no walls where an offer would appear. Among walls, what is owed is given. */
export function updateDraft(ctx: Context, pilot: Pilot, calm: boolean): void {
  const { outfit } = pilot;
  const { offer } = outfit;
  if (offer) {
    offer.age += ctx.time;
    const touched = offer.upgrades.find((_, index) => intersects(pilot, pickupBox(offer, index)));
    if (touched !== undefined && offer.age >= OFFER_FADE_IN) take(ctx, pilot, touched, false);
    else if (offer.age >= OFFER_TIME || !calm) take(ctx, pilot, nearest(pilot, offer), true);
  } else if (outfit.drafted < ctx.journey.drafts) {
    const upgrades = deal(ctx, pilot);
    const x = centreX(pilot) + (centreX(pilot) < 2 * DISTANCE ? DISTANCE : -DISTANCE);
    if (calm && upgrades.length > 0)
      outfit.offer = { upgrades, x: Math.min(x, 3 * DISTANCE), age: 0 };
    else take(ctx, pilot, upgrades[0], true);
  }
}
