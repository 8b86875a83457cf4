import type { Upgrade } from '../../../expedition/content.ts';
import { CANNON_UPGRADES } from './cannon.ts';
import { CREW_UPGRADES } from './crew.ts';
import { DEFENCE_UPGRADES } from './defence.ts';
import { FLIGHT_UPGRADES } from './flight.ts';
import { GUN_UPGRADES } from './gun.ts';
import { IMPACT_UPGRADES } from './impact.ts';
import { POD_UPGRADES } from './pod.ts';

/** A build holds indexes into this, so its order is part of the ruleset. */
export const UPGRADES: readonly Upgrade[] = [
  ...GUN_UPGRADES,
  ...IMPACT_UPGRADES,
  ...CANNON_UPGRADES,
  ...POD_UPGRADES,
  ...FLIGHT_UPGRADES,
  ...DEFENCE_UPGRADES,
  ...CREW_UPGRADES,
];
