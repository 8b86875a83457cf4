// What the two ends of the relay stream agree on.
import type { Command } from '../game/entry.ts';
import type { Game } from '../game/game.ts';

/** A command, and the tick that it lands on. */
export interface Change {
  readonly tick: number;
  readonly command: Command;
}

/** A pilot who has sent nothing for this long says their keys again. */
export const HEARTBEAT_MS = 1000;

/** Any event brings a frame to each listener whose last one is this old. */
export const CONFIRM_SECONDS = 0.6;

/** A moving stick is sent this often, or once a tick if that is less. */
export const AXIS_MS = 80;

/** Up to this many frames a second, a room that can sleep is worth the bytes. */
const MODEST_FRAMES = 40;

/** Whether the others' sticks would bring each player more frames than the ticks would. */
export function isTooBusyToRelay(game: Game, players: number): boolean {
  const frames = (players - 1) * Math.min(1000 / AXIS_MS, game.tickRate);
  return Boolean(game.axes?.(0).length) && frames > Math.max(game.tickRate, MODEST_FRAMES);
}

export const sameChange = (a: Change, b: Change): boolean =>
  a.tick === b.tick && sameCommand(a.command, b.command);

/** Joins and leaves are never predicted, so they are never the same. */
export const sameCommand = (a: Command, b: Command | undefined): boolean =>
  a.type === 'keys' && b?.type === 'keys' && a.seat === b.seat && a.keys === b.keys;
