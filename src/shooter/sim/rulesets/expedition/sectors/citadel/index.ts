import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { REGENT } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const CITADEL: Sector = {
  id: 'citadel',
  name: 'The Citadel',
  idea: 'The end of the journey',
  speed: 190,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 3,
  arena: corridor('#................#'),
  boss: REGENT,
};
