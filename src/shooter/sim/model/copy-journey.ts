// The expedition's part of `copyWorld`.
import type { Journey, Outfit } from './journey.ts';

export function copyJourney(journey: Journey): Journey {
  return {
    ...journey,
    broken: journey.broken.slice(),
    squads: journey.squads.map((squad) => ({ ...squad })),
    rays: journey.rays.slice(),
    boss: journey.boss && { ...journey.boss },
    gates: journey.gates.map((gate) => ({ ...gate })),
  };
}

export function copyOutfit(outfit: Outfit): Outfit {
  return {
    ...outfit,
    meters: outfit.meters.slice(),
    offer: outfit.offer && { ...outfit.offer },
    feats: { ...outfit.feats },
  };
}
