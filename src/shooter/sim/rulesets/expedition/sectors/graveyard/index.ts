import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { REVENANT } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const GRAVEYARD: Sector = {
  id: 'graveyard',
  name: 'The Graveyard',
  idea: 'A fast chase, with hunters behind',
  speed: 300,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 12,
  arena: corridor('..................'),
  boss: REVENANT,
};
