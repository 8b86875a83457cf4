import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { SOVEREIGN } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const DREADNOUGHT: Sector = {
  id: 'dreadnought',
  name: 'The Dreadnought',
  idea: 'Skim the guns of one huge warship',
  speed: 180,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('..................'),
  boss: SOVEREIGN,
};
