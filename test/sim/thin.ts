import { PING } from '../../src/kit/protocol/closing.ts';
import { protocolOf } from '../../src/kit/protocol/index.ts';
import type { FakeClock } from './clock.ts';
import { CODE, type FakeHost, type HostSocket } from './host.ts';

/** A client wired straight to the room, which keeps all that it is sent. */
export class Thin {
  readonly messages = [];
  readonly socket: HostSocket;
  bytes = 0;
  closed: { code: number; reason: string } | null = null;
  /** Stops the heartbeats and the pings, as a dead link would. */
  silent = false;
  private readonly host: FakeHost;

  constructor(clock: FakeClock, host: FakeHost, stream = 'snapshots', query = {}) {
    this.host = host;
    const message = (data) => {
      if (typeof data === 'string') return;
      this.bytes += data.length;
      this.messages.push(protocolOf(host.clientGame ?? host.game).decode(data));
    };
    const close = (code, reason) => {
      this.closed = { code, reason };
    };
    this.socket = host.accept({ message, close }, { stream, ...query });
    const keepAlive = () => {
      if (!this.socket.open) return;
      clock.later(1000, keepAlive);
      if (this.silent) return;
      if (this.seat && this.state?.phase === 'playing') this.send('HeartBeat');
      else this.raw(PING);
    };
    clock.later(1000, keepAlive);
  }

  get seat() {
    return this.messages.find(({ type }) => type === 'JoinGameAck')?.payload.playerId;
  }

  get state() {
    return this.last('RoomState');
  }

  get details() {
    return this.last('RoomDetails');
  }

  join(token: string, extra = {}) {
    this.send('JoinGame', { token, skin: 1, roomCode: CODE, ...extra });
  }

  send(type, payload = {}, timestamp = 0) {
    this.raw(
      protocolOf(this.host.clientGame ?? this.host.game).encode({
        type,
        payload,
        sequence: 0,
        timestamp,
      }),
    );
  }

  raw(data: Uint8Array | string) {
    this.host.receive(this.socket, data);
  }

  hangUp() {
    this.host.disconnect(this.socket);
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  last(type) {
    return this.messages.findLast((message) => message.type === type)?.payload;
  }

  /** This pilot in the latest snapshot. */
  get ship() {
    return this.last('Snapshot')?.players.find(({ id }) => id === this.seat);
  }

  get tick() {
    return this.messages.findLast(({ type }) => /Snapshot|Tick|Relay/.test(type))?.sequence ?? 0;
  }
}
