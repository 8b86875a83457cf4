import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { PICKET } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const OUTPOST: Sector = {
  id: 'outpost',
  name: 'The Outpost',
  idea: 'A moon base on the border',
  speed: 200,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('................##'),
  boss: PICKET,
};
