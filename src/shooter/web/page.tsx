import type { GamePage } from '../../kit/web/index.ts';
import type { Frame } from '../client/frame.ts';
import { shooter } from '../game.ts';
import { dangerColour, seatColour } from './art/palette.ts';
import { SKIN_NAMES } from './art/ships.ts';
import { ACTIONS, autofire } from './controls/actions.ts';
import { HowToFly } from './controls/how-to-fly.tsx';
import { ShipPicture } from './ship-picture.tsx';
import { cue, hearFrame, setScene, soundProblem, startSound } from './sound/index.ts';
import { Wordmark } from './wordmark.tsx';

export const shooterPage: GamePage<Frame> = {
  game: shooter,
  name: 'Edgewing',
  modes: {
    classic: { name: 'Classic', description: 'Wave after wave, with a boss to end each stage.' },
    swarm: { name: 'Swarm', description: 'Fleets by the hundred, until the sky is full.' },
  },
  words: { avatar: 'ship', downed: 'wreck', chapter: 'wave', over: 'All ships down' },
  actions: ACTIONS,
  autofire,
  columns: [
    { figure: 'wave', heading: 'Wave', class: 'minor' },
    { figure: 'kills', heading: 'Kills', class: 'detail' },
  ],
  skinNames: SKIN_NAMES,
  Avatar: ShipPicture,
  Wordmark,
  Tagline: () => (
    <p>
      Four pilots. One link. <b>Hold the line together.</b>
    </p>
  ),
  HowToPlay: HowToFly,
  seatColour,
  dangerColour,
  sound: { start: startSound, cue, setScene, hear: hearFrame, problem: soundProblem },
  loadMatch: async () => (await import('./match-parts.tsx')).matchParts,
  loadRecords: async () => (await import('./records/record-parts.ts')).recordParts,
  loadPlayfield: () => import('./playfield/index.ts'),
};
