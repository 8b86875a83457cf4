import { lazyGame } from '../../kit/index.ts';
import type { GamePage } from '../../kit/web/index.ts';
import type { Frame } from '../client/frame.ts';
import { outline } from '../outline.ts';
import { HULL_WORDS } from '../sim/rulesets/expedition/hull-words.ts';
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
    expedition: {
      name: 'Expedition',
      description: 'Pick a route, build a ship, and win as one crew.',
      icon: 'M1 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0M5 12h4l5-7h7M18 2l3 3-3 3M9 12l5 7h7M18 16l3 3-3 3',
      skins: Object.values(HULL_WORDS),
    },
    classic: {
      name: 'Classic',
      description: 'Wave after wave, with a boss to end each stage.',
      icon: 'M2 6l11 6-11 6 2-6zM16 12h2M21 12h2',
    },
    swarm: {
      name: 'Swarm',
      description: 'Fleets by the hundred, until the sky is full.',
      icon: 'M5 10l-3 2 3 2M13 5l-3 2 3 2M13 15l-3 2 3 2M21 1l-3 2 3 2M21 10l-3 2 3 2M21 19l-3 2 3 2',
    },
  },
  words: WORDS,
  cooperative: true,
  hasBots: true,
  hasLessons: true,
  actions: ACTIONS,
  autofire,
  columns: [
    { figure: 'wave', heading: 'Wave', byMode: { expedition: 'Sector' }, class: 'minor' },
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
  loadPlayfield: (ruleset) =>
    ruleset?.startsWith('expedition-')
      ? import('./expedition/playfield/index.ts')
      : import('./playfield/index.ts'),
};
