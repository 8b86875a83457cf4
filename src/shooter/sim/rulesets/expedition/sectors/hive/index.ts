import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { QUEEN } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const HIVE: Sector = {
  id: 'hive',
  name: 'The Hive',
  idea: 'Dig through, and watch your tail',
  speed: 175,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('#................#'),
  boss: QUEEN,
};
