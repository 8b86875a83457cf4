import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { WORM } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const CAVERNS: Sector = {
  id: 'caverns',
  name: 'The Caverns',
  idea: 'Winding tunnels and falling crystal',
  speed: 190,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('##..............##'),
  boss: WORM,
};
