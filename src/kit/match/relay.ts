// What the two ends of the relay stream agree on.
import type { Command } from '../game/entry.ts';

/** A command, and the tick that it lands on. */
export interface Change {
  readonly tick: number;
  readonly command: Command;
}

/** A pilot who has sent nothing for this long says their keys again. */
export const HEARTBEAT_MS = 1000;

/** Any event brings a frame to each listener whose last one is this old. */
export const CONFIRM_SECONDS = 0.6;

export const sameChange = (a: Change, b: Change): boolean =>
  a.tick === b.tick && sameCommand(a.command, b.command);

/** Joins and leaves are never predicted, so they are never the same. */
export const sameCommand = (a: Command, b: Command | undefined): boolean =>
  a.type === 'keys' && b?.type === 'keys' && a.seat === b.seat && a.keys === b.keys;
