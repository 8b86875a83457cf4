// The shooter, as the kit knows it everywhere. hosted-game.ts adds what only the server needs.
import type { Game } from '../kit/index.ts';
import { CONFIRMED_ONLY, eventKey } from './events.ts';
import { runFigures, tallyOf } from './figures.ts';
import {
  copyWorld,
  createWorld,
  DIFFICULTIES,
  type GameEvent,
  type GameWorld,
  hasRuleset,
  MODES,
  shipAt,
  step,
  TICKS_PER_SECOND,
} from './sim/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from './wire/keyframe.ts';
import { shape } from './wire/messages.ts';

export const shooter: Game<GameWorld, GameEvent> = {
  ...shape,
  tickRate: TICKS_PER_SECOND,
  modes: MODES,
  options: {
    expedition: { difficulty: { label: 'Difficulty', choices: DIFFICULTIES, default: 'normal' } },
  },
  hasRuleset,
  create: createWorld,
  step,
  copy: copyWorld,
  encode: encodeWorld,
  decode: decodeWorld,
  hash: hashWorld,
  playerAt: shipAt,
  result(world, run) {
    const tally = tallyOf(world, run);
    return tally && runFigures(tally);
  },
  eventKey,
  confirmedEvents: CONFIRMED_ONLY,
};
