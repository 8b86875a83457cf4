// The shooter, as the kit knows it everywhere. hosted-game.ts adds what only the server needs.
import type { Game } from '../kit/index.ts';
import { runFigures, tallyOf } from './figures.ts';
import { outline } from './outline.ts';
import {
  copyWorld,
  createWorld,
  type GameEvent,
  type GameWorld,
  hasRuleset,
  shipAt,
  step,
} from './sim/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from './wire/keyframe.ts';

export const shooter: Game<GameWorld, GameEvent> = {
  ...outline,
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
    const { journey } = world;
    return tally && { ...runFigures(tally), ...(journey && { won: Math.min(1, journey.wins) }) };
  },
};
