// An author's world, with what the kit keeps beside it, and the bytes of both.
import { ProtocolError } from '../codec/errors.ts';
import type { MatchSetup, World } from '../game/game.ts';
import { decodeData, encodeData } from './data/codec.ts';
import { isObject } from './data/fields.ts';
import { findNonPlain } from './data/paths.ts';
import { GameError } from './errors.ts';
import { MAX_WORLD_BYTES } from './limits.ts';

export interface MatchState<W extends object = object> extends World {
  readonly setup: MatchSetup;
  tick: number;
  over: boolean;
  /** Those present, in seat order. */
  present: { readonly seat: number; readonly run: number; keys: number }[];
  /** Everyone who has been present. `score` is as it was when they last left, or at the end. */
  runs: { readonly run: number; ticks: number; players: number; score: number }[];
  world: W;
}

/** What an author's `emit` becomes. */
export interface EmittedEvent<E = unknown> {
  readonly type: 'predicted' | 'confirmed';
  readonly data: E;
}

/** Runs count from 0, and ids from 1, so that no id is falsy. */
export const idOfRun = (run: number): number => run + 1;

/** Throws a GameError for a world that is not plain data, or is too large. */
export function encodeState(state: MatchState): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = encodeData(state);
  } catch (error) {
    if (error instanceof GameError) throw error;
    const fault = findNonPlain(state.world, 'world', { allowUndefined: true });
    throw fault ? new GameError(`The world must be plain data, but ${fault}.`) : error;
  }
  if (bytes.length <= MAX_WORLD_BYTES) return bytes;
  throw new GameError(`The world is ${bytes.length} bytes, and the limit is ${MAX_WORLD_BYTES}.`);
}

function isState(data: unknown): data is MatchState {
  if (typeof data !== 'object' || data === null) return false;
  const { setup, tick, present, runs, world }: Partial<Record<keyof MatchState, unknown>> = data;
  const hasParts = isObject(setup) && isObject(world);
  return hasParts && Number.isInteger(tick) && Array.isArray(present) && Array.isArray(runs);
}

export function decodeState(bytes: Uint8Array): MatchState {
  const data = decodeData(bytes);
  if (!isState(data)) throw new ProtocolError('the keyframe holds no match');
  return data;
}
