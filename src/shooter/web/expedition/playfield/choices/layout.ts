// Where the labels of offers and gates go. Both are on the screen together, and never overlap.

/** Sizes are even, so that a card has a whole number of texels. */
export const OFFER_CARD = { width: 470, height: 204 };
export const GATE_CARD = { width: 324, height: 364 };

/** The left of a gate at rest, with room for the tags of those who voted for it. */
const GATES_LEFT = 1400;
const PICKUP_CLEARANCE = 76;
const GATE_CLEARANCE = 70;

/** The centre of the label of an upgrade at `x`: on its right, unless the gates are there. */
export function offerCardX(x: number): number {
  const side = x + PICKUP_CLEARANCE + OFFER_CARD.width <= GATES_LEFT ? 1 : -1;
  return x + side * (PICKUP_CLEARANCE + OFFER_CARD.width / 2);
}

export const gateCardX = (x: number): number => x + GATE_CLEARANCE + GATE_CARD.width / 2;
