import { lazyGame } from '../../kit/index.ts';
import type { GamePage } from '../../kit/web/index.ts';
import type { Frame } from '../client/frame.ts';
import { outline } from '../outline.ts';
import { dangerColour, seatColour } from './art/palette.ts';
import { SKIN_NAMES } from './art/ships.ts';
import { ACTIONS, autofire } from './controls/actions.ts';
import { HowToFly } from './controls/how-to-fly.tsx';
import { Lettering } from './look/lettering.tsx';
import './look/look.css';
import { Backdrop, Tagline } from './look/scenery.tsx';
import { ShipPicture } from './ship-picture.tsx';
import { cue, hearFrame, setScene, soundProblem, startSound } from './sound/index.ts';
import { Wordmark } from './wordmark.tsx';
import { WORDS } from './words.ts';

export const shooterPage: GamePage<Frame> = {
  game: lazyGame(outline, async () => (await import('../game.ts')).shooter),
  name: 'Edgewing',
  modes: {
    classic: { name: 'Classic', description: 'Wave after wave, with a boss to end each stage.' },
    swarm: { name: 'Swarm', description: 'Fleets by the hundred, until the sky is full.' },
  },
  words: WORDS,
  cooperative: true,
  hasBots: true,
  hasLessons: true,
  actions: ACTIONS,
  autofire,
  columns: [
    { figure: 'wave', heading: 'Wave', class: 'minor' },
    { figure: 'kills', heading: 'Kills', class: 'detail' },
  ],
  skinNames: SKIN_NAMES,
  Avatar: ShipPicture,
  Wordmark,
  Lettering,
  Tagline,
  Backdrop,
  HowToPlay: HowToFly,
  seatColour,
  dangerColour,
  sound: { start: startSound, cue, setScene, hear: hearFrame, problem: soundProblem },
  loadMatch: async () => (await import('./match-parts.tsx')).matchParts,
  loadRecords: async () => (await import('./records/record-parts.ts')).recordParts,
  loadPlayfield: () => import('./playfield/index.ts'),
};
