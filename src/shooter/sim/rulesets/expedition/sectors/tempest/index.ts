import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { MAELSTROM } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const TEMPEST: Sector = {
  id: 'tempest',
  name: 'The Tempest',
  idea: 'Wild currents and lightning',
  speed: 180,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('VV..............^^'),
  boss: MAELSTROM,
};
