import { Encoder } from '@colyseus/schema';
import type { GameWorld } from '../../src/shooter/sim/index.ts';
import { mirror, State } from './state.ts';

/** What a Colyseus room does for each patch. A patch's first byte is the room's message code. */
export function patcher() {
  const state = new State();
  const encoder = new Encoder(state);
  const write = mirror(state);
  return (world: GameWorld): Uint8Array => {
    write(world);
    const patch = encoder.encode({ offset: 1 });
    encoder.discardChanges();
    return patch;
  };
}
