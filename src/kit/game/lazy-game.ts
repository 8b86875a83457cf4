// A game whose rules a page downloads late, so that its lobby does not wait for them.
import type { Game, World, WorldEvent } from './game.ts';

type Rules = 'create' | 'step' | 'copy' | 'encode' | 'decode' | 'hash' | 'playerAt' | 'result';

/** All of a game but the functions that take or give a world. */
export type GameOutline<W extends World = World, E extends WorldEvent = WorldEvent> = Omit<
  Game<W, E>,
  Rules
>;

export function lazyGame<W extends World, E extends WorldEvent>(
  outline: GameOutline<W, E>,
  load: () => Promise<Game<W, E>>,
): Game<W, E> {
  let loaded: Game<W, E> | undefined;
  function rules() {
    if (!loaded) throw new Error("The game's rules have not been downloaded yet");
    return loaded;
  }
  return {
    ...outline,
    lazyRules: {
      arrived: () => loaded !== undefined,
      async load() {
        loaded ??= await load();
      },
    },
    create: (setup) => rules().create(setup),
    step: (world, entry) => rules().step(world, entry),
    copy: (world) => rules().copy(world),
    encode: (world) => rules().encode(world),
    decode: (bytes) => rules().decode(bytes),
    playerAt: (world, seat) => rules().playerAt(world, seat),
    result: (world, run) => rules().result(world, run),
  };
}
