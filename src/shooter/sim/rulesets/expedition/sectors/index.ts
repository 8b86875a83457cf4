import type { Sector } from '../../../expedition/content.ts';
import { OUTPOST } from './outpost/index.ts';

/** The opening, those that gates pick from, and the finale. */
export const SECTORS: readonly Sector[] = [OUTPOST, OUTPOST, OUTPOST];
