import {
  type ClientPorts,
  type JoinOptions,
  RoomClient as KitClient,
  type RoomView as KitView,
} from '../../kit/client/index.ts';
import { shooter } from '../game.ts';
import type { GameEvent, GameWorld } from '../sim/index.ts';
import type { ClientMessageBody, Payload } from '../wire/protocol.ts';
import type { Frame } from './frame.ts';
import { createSmoothing } from './smoothing.ts';

export interface RoomView extends KitView {
  readonly results: Payload<'MatchResults'> | null;
  readonly recap: Payload<'MatchRecap'> | null;
  readonly gameOver: Payload<'GameOver'> | null;
}

/** The kit's client, playing the shooter. */
export class RoomClient extends KitClient<GameWorld, GameEvent, ClientMessageBody> {
  declare view: RoomView;
  private readonly smooth = createSmoothing();

  constructor(ports: ClientPorts, options: JoinOptions) {
    super(shooter, ports, options);
  }

  override frame(): Frame | null {
    const frame = super.frame();
    return frame && this.smooth(frame, this.ports.now());
  }
}
