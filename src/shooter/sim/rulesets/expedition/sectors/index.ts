import type { Sector } from '../../../expedition/content.ts';
import { CITADEL } from './citadel/index.ts';
import { DREADNOUGHT } from './dreadnought/index.ts';
import { GRAVEYARD } from './graveyard/index.ts';
import { OUTPOST } from './outpost/index.ts';
import { PRISM } from './prism/index.ts';
import { TEMPEST } from './tempest/index.ts';

/** The opening, those that gates pick from, and the finale. */
export const SECTORS: readonly Sector[] = [
  OUTPOST,
  DREADNOUGHT,
  TEMPEST,
  GRAVEYARD,
  PRISM,
  CITADEL,
];
