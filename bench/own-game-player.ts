// The match that both versions of sumo are measured in, and the person who plays it.
import sumo from '../examples/sumo/game.ts';
import { randomFor } from '../src/kit/define/random.ts';

export const PLAYERS = 8;
export const ROUNDS = 7;
export const SECONDS = 60;
export const FRAME_MS = 1000 / 60;

const DECISION_MS = 200;
/** A thumb covers about two thirds of its way in this time. */
const EASE_MS = 60;
/** Up to a step of the axis either way, so a stick that is held never stays still for long. */
const TREMOR = 1 / 32;

export interface Traffic {
  /** Of every message to every client. */
  readonly sizes: number[];
  readonly clientSeconds: number;
  /** The round that was reached. */
  readonly round: number;
}

/**
 * Gives the stick for each frame. It aims as the game's bot would from what is on screen, five
 * times a second, and lets go while a round's result is shown.
 */
export function thumb(id: number) {
  const random = randomFor(id, 0);
  const stick = { x: 0, y: 0 };
  let aim: { x?: number; y?: number; dash?: boolean } = {};
  let decideAt = 0;
  let last = 0;
  return (world: ReturnType<typeof sumo.create>, now: number) => {
    if (now >= decideAt || last === 0) {
      aim = world.phase === 'result' ? {} : (sumo.bot?.(world, id) ?? {});
      decideAt = now + DECISION_MS * (0.5 + random());
    }
    const share = 1 - Math.exp(-Math.abs(now - last) / EASE_MS);
    last = now;
    for (const axis of ['x', 'y'] as const) {
      const target = aim[axis] === undefined ? 0 : aim[axis] + TREMOR * (2 * random() - 1);
      stick[axis] += share * (Math.max(-1, Math.min(1, target)) - stick[axis]);
    }
    return { ...stick, dash: aim.dash ?? false };
  };
}
