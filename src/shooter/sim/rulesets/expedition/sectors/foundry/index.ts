import type { Sector } from '../../../../expedition/content.ts';
import { corridor } from '../../../../expedition/terrain/piece.ts';
import { FORGE } from './boss.ts';
import { ENTRANCE, PIECES } from './pieces.ts';

export const FOUNDRY: Sector = {
  id: 'foundry',
  name: 'The Foundry',
  idea: 'Pistons and flames that keep time',
  speed: 180,
  entrance: ENTRANCE,
  pieces: PIECES,
  length: 7,
  arena: corridor('#...............~#'),
  boss: FORGE,
};
