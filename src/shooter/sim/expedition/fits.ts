// Keyframes come from the network, so every index in one is checked before `step` uses it.
import { HOME, type Leg, Stage } from '../model/journey.ts';
import type { GameWorld } from '../model/world.ts';
import type { Content } from './content.ts';
import { MAX_CHAIN } from './score.ts';
import { BROKEN_COLUMNS } from './terrain/terrain.ts';

/** More than an hour can hold, with room for the next leg in a keyframe. */
const MAX_LEGS = 200;

export function fitsContent(content: Content, { journey, enemies, ships, docked }: GameWorld) {
  const sector = content.sectors[journey?.route.at(-1)?.sector ?? HOME];
  if (!journey || !sector) return false;
  const isLeg = (leg: Leg) => leg.sector in content.sectors && leg.terms in content.terms;
  const areUpgrades = (upgrades: readonly number[]) => upgrades.every((n) => n in content.upgrades);
  return (
    journey.difficulty in content.difficulties &&
    journey.route.length <= MAX_LEGS &&
    journey.chain <= MAX_CHAIN &&
    journey.route.every(isLeg) &&
    journey.gates.every((gate) => gate.sector === HOME || isLeg(gate)) &&
    journey.gates.length !== 1 &&
    (journey.stage !== Stage.warp || journey.chosen in journey.gates) &&
    journey.pieces.every((piece) => piece >> 1 in sector.pieces) &&
    journey.broken.length === BROKEN_COLUMNS &&
    journey.squads.every(({ left }) => left > 0) &&
    enemies.every(
      ({ kind, brain }) =>
        kind in content.species && brain && (!brain.part || brain.member in sector.boss.parts),
    ) &&
    [...ships, ...docked].every(
      ({ outfit }) =>
        !outfit ||
        (outfit.build.hull in content.hulls &&
          outfit.meters.length === outfit.build.upgrades.length &&
          areUpgrades([...outfit.build.upgrades, ...(outfit.offer?.upgrades ?? [])])),
    )
  );
}
