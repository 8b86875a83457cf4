/** A mistake in a game, in words for its author. */
export class GameError extends Error {
  override readonly name: string = 'GameError';
}
