// What the seed decides: a sector's pieces, and the gates after it.
import { createRng, type Rng, RngStream } from '../../math/random.ts';
import { HOME, type Leg } from '../../model/journey.ts';
import { row } from '../../model/ruleset.ts';
import type { Context, Sector } from '../content.ts';
import { sectorsDone } from '../pressure.ts';

export const OPENING: Leg = { sector: 0, terms: 0 };
const NEW_LAP: Leg = { sector: 0, terms: 1 };
/** The terms before this are not offered at gates. */
const FIRST_OFFERED_TERMS = 2;

/** Takes `count` items out of a list, or all that it has. */
function draw<Item>(rng: Rng, deck: Item[], count: number): Item[] {
  const length = Math.min(count, deck.length);
  return Array.from({ length }, () => row(deck.splice(rng(0, deck.length - 1), 1), 0));
}

/** No piece comes twice. Each intensity has its share, and they come in rising order. */
export function planPieces({ pieces, length }: Sector, seed: number, leg: number): number[] {
  const rng = createRng(seed, RngStream.pieces, leg);
  const intensityOf = (index: number) => row(pieces, index).intensity;
  const shuffled = draw(rng, [...pieces.keys()], pieces.length);
  const sorted = shuffled.sort((a, b) => intensityOf(a) - intensityOf(b));
  return Array.from({ length }, (_, place) => {
    const index = row(sorted, (((2 * place + 1) * sorted.length) / (2 * length)) | 0);
    return 2 * index + (row(pieces, index).upright ? 0 : rng(0, 1));
  });
}

/** The legs that the crew can choose between, upper gate first. */
export function planGates(ctx: Context): Leg[] {
  const { world, journey, content } = ctx;
  const { sectors, lapLength, terms } = content;
  const done = sectorsDone(ctx) + 1;
  const finale = sectors.length - 1;
  if (done === lapLength) return [{ sector: HOME, terms: 0 }, NEW_LAP];
  const rng = createRng(world.setup.seed, RngStream.gates, journey.route.length);
  const flown = journey.route.slice(-done).map(({ sector }) => sector);
  const fresh = [...sectors.keys()].slice(1, finale).filter((sector) => !flown.includes(sector));
  const picked = done === lapLength - 1 ? [] : draw(rng, fresh, 2);
  const offered = draw(rng, [...terms.keys()].slice(FIRST_OFFERED_TERMS), 2);
  return offered.map((each, gate) => ({
    sector: picked[gate] ?? picked[0] ?? finale,
    terms: each,
  }));
}
