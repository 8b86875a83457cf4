import type { MessageTable } from '../codec/codec.ts';
import type { GameShape } from '../game/game.ts';
import { framing, type Protocol } from './framing.ts';
import { kitMessages } from './messages.ts';

const protocols = new WeakMap<GameShape, Protocol>();

/** The kit's messages and the game's own. Every room of an isolate shares it. */
export function protocolOf(game: GameShape): Protocol {
  const known = protocols.get(game);
  if (known) return known;
  const tables: MessageTable[] = [
    ...Object.values(kitMessages(game)),
    ...Object.values(game.messages ?? {}),
  ];
  const protocol = framing(Object.fromEntries(tables.flatMap((table) => Object.entries(table))));
  protocols.set(game, protocol);
  return protocol;
}
