// Why a client cannot play what a room plays.
import type { Game } from '../game/game.ts';
import type { Payload } from '../protocol/index.ts';

export function otherVersion(game: Game, ruleset: string): string {
  if (game.hasRuleset(ruleset)) return 'The server runs another version of Edgewing';
  const ours = Object.values(game.modes).join(', ');
  return `The room plays another game or other rules: ${ruleset}, not ${ours}`;
}

const SIZES = [
  ['seats', 'seats'],
  ['tickRate', 'ticks a second'],
  ['inputBits', 'bits of input'],
] as const;

/** Null if they agree. A program has no revision, and no desync would show it a wrong tick rate. */
export function otherRevision(game: Game, room: Payload<'RoomRevision'>): string | null {
  for (const [size, unit] of SIZES) {
    if (room[size] === game[size]) continue;
    return `The room plays other rules under the same id: ${room[size]} ${unit}, not ${game[size]}`;
  }
  const { revision = room.revision } = game;
  return revision === room.revision ? null : 'The room plays another revision of the rules';
}
