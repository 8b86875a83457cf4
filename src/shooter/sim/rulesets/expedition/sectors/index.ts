import type { Sector } from '../../../expedition/content.ts';
import { CAVERNS } from './caverns/index.ts';
import { CITADEL } from './citadel/index.ts';
import { DREADNOUGHT } from './dreadnought/index.ts';
import { FOUNDRY } from './foundry/index.ts';
import { GRAVEYARD } from './graveyard/index.ts';
import { HIVE } from './hive/index.ts';
import { OUTPOST } from './outpost/index.ts';
import { PRISM } from './prism/index.ts';
import { TEMPEST } from './tempest/index.ts';

/** The opening, those that gates pick from, and the finale. */
export const SECTORS: readonly Sector[] = [
  OUTPOST,
  CAVERNS,
  DREADNOUGHT,
  FOUNDRY,
  HIVE,
  TEMPEST,
  GRAVEYARD,
  PRISM,
  CITADEL,
];
