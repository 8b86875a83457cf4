// A definition that refuses what a room would let pass or quietly mend.
import { copyData } from '../../../define/data/copy.ts';
import { describe, findDifference } from '../../../define/data/paths.ts';
import type { GameDefinition, StepContext } from '../../../define/definition.ts';
import { MAX_SCORE } from '../../../define/limits.ts';
import { Breach } from '../play/guard.ts';
import { findFlaw, isObject, isSameData } from '../play/plain-data.ts';

/** Comparing the context costs as much as a small step. */
const TICKS_PER_CONTEXT_CHECK = 7;

function needPlain(data: unknown, name: string): void {
  const flaw = findFlaw(data, name);
  if (flaw) throw new Breach(flaw);
}

function needSync(part: string, result: unknown): void {
  if (result instanceof Promise) throw new Breach(`${part} is async. It must finish at once.`);
}

/** A short arrow function may return some part of the world by chance, which does no harm. */
function isNewWorld(result: unknown, world: object): boolean {
  if (!isObject(result) || result === world || Object.values(world).includes(result)) return false;
  const keys = Object.keys(world);
  return Array.isArray(result) === Array.isArray(world) && keys.every((key) => key in result);
}

/** Gives a function that names what `step` has changed of its context since. */
function watchContext({ options, players }: StepContext): () => string | undefined {
  const given = { options, inputs: players.map(({ input }) => input) };
  const before = copyData(given);
  return () => {
    if (!isSameData(before.options, given.options)) return 'its options';
    return isSameData(before.inputs, given.inputs) ? undefined : "a player's input";
  };
}

export function strict(game: GameDefinition, warn: (warning: string) => void): GameDefinition {
  return {
    ...game,
    previous: undefined,
    create(context) {
      const world = game.create(context);
      needSync('create', world);
      if (isObject(world)) needPlain(world, 'world');
      return world;
    },
    step(world, context) {
      const changed = context.tick % TICKS_PER_CONTEXT_CHECK === 1 ? watchContext(context) : null;
      const result: unknown = game.step(world, {
        ...context,
        emit(event, options) {
          needPlain(event, 'event');
          context.emit(event, options);
        },
      });
      needSync('step', result);
      if (isNewWorld(result, world)) {
        throw new Breach('step returns a new world, which is ignored. Change the one it is given.');
      }
      const part = changed?.();
      if (part)
        warn(`step changes ${part}, which lasts only for that tick. Keep state in the world.`);
    },
    score(world, id) {
      needPlain(world, 'world');
      const before = copyData(world);
      const score = game.score(world, id);
      needSync('score', score);
      const change = !isSameData(before, world) && findDifference(before, world);
      if (change) {
        const { path, left, right } = change;
        throw new Breach(`score changes ${path} from ${left} to ${right}. It may only read.`);
      }
      if (Number.isInteger(score) && score >= 0 && score <= MAX_SCORE) return score;
      throw new Breach(
        `score gives ${describe(score)} for player ${id}. It must give a whole number from 0 to ${MAX_SCORE}, whenever a player may leave.`,
      );
    },
  };
}
