// Where the labels of offers and gates go. Both are on the screen together, and never overlap.

/** Sizes are even, so that a card has a whole number of texels. */
export const OFFER_CARD = { width: 430, height: 204 };
export const GATE_CARD = { width: 324, height: 364 };

/** The left of a gate at rest, with room for the tags of those who voted for it. */
const GATES_LEFT = 1400;
const PICKUP_CLEARANCE = 76;
const SHIP_CLEARANCE = 66;
const GATE_CLEARANCE = 70;

/**
 * The centre of the label of an upgrade at `x`. It goes beside the upgrade, or if the gates, the
 * edge or the ship at `shipX` leave no room there, beyond the ship.
 */
export function offerCardX(x: number, shipX: number): number {
  const half = OFFER_CARD.width / 2;
  const [byPickup, byShip] = [PICKUP_CLEARANCE + half, SHIP_CLEARANCE + half];
  const places = [x + byPickup, x - byPickup, shipX + byShip, shipX - byShip].filter(
    (place) => place >= half && place + half <= GATES_LEFT && Math.abs(place - x) >= byPickup,
  );
  return places.find((place) => Math.abs(place - shipX) >= byShip) ?? places[0] ?? x;
}

export const gateCardX = (x: number): number => x + GATE_CLEARANCE + GATE_CARD.width / 2;
