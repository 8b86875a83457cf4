import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { LENS } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const PRISM: Sector = {
  id: 'prism',
  name: 'The Prism',
  idea: 'Beams, and the shade of pillars',
  speed: 140,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 5,
  arena: corridor('##..............##'),
  boss: LENS,
};
