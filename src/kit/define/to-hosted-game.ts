// Adds what only the server and the command need of a definition.
import type { HostedGame } from '../game/hosted-game.ts';
import { copyData } from './data/copy.ts';
import { describe, isPlainObject } from './data/paths.ts';
import { type GameDefinition, nameOf } from './definition.ts';
import { GameError } from './errors.ts';
import { inputLayout } from './input.ts';
import { type EmittedEvent, idOfRun, type MatchState } from './state.ts';
import { toGame } from './to-game.ts';

export function toHostedGame(definition: GameDefinition): HostedGame<MatchState, EmittedEvent> {
  const game = toGame(definition);
  const layout = inputLayout(definition.input);
  const bot = (_: MatchState, seat: number) => ({
    keys(state: MatchState): number {
      const player = game.playerAt(state, seat);
      if (!player) return 0;
      // A copy, since a bot that changed the room's world would put every client out of step.
      const input = definition.bot?.(copyData(state.world), idOfRun(player.run)) ?? {};
      if (typeof input === 'object' && isPlainObject(input)) return layout.pack(input);
      throw new GameError(`bot must return an input, as an object, but gave ${describe(input)}.`);
    },
  });
  return {
    ...game,
    previous: definition.previous?.map(toHostedGame) ?? [],
    words: { title: nameOf(definition), verb: 'play' },
    neutralEnding: true,
    neverStepsEmpty: true,
    ...(definition.bot && { bot }),
  };
}
