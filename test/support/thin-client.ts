import { EventEmitter, once } from 'node:events';
import type { Stream } from '../../src/kit/api/rooms.ts';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import type { Link } from '../../src/kit/client/index.ts';
import { PING } from '../../src/kit/protocol/closing.ts';
import type { ClientMessageBody } from '../../src/kit/protocol/index.ts';
import {
  decode,
  encode,
  type Message,
  type MessageType,
  type Payload,
} from '../../src/shooter/wire/protocol.ts';

const KEEP_ALIVE_MS = 1000;

type Received<Type extends MessageType> = Extract<Message, { type: Type }>;

export interface ThinClientOptions {
  code: string;
  token: string;
  skin?: number;
  stream?: Stream;
}

/** A client that knows the protocol and nothing of the game. It keeps all that it is sent. */
export class ThinClient {
  readonly messages: Message[] = [];
  /** 1 to 4, or 0 for a spectator. */
  playerId = 0;
  closed: { code: number; reason: string } | null = null;
  /** How many keep-alives have been answered. */
  pongs = 0;
  private readonly link: Link;
  private readonly news = new EventEmitter();
  private keepAlive: NodeJS.Timeout | undefined;
  private inputSequence = 0;

  /** Resolves once the room has admitted the pilot and described itself. */
  static async join(url: string, options: ThinClientOptions): Promise<ThinClient> {
    const client = new ThinClient(url, options);
    await client.until(() => client.latest('RoomState'));
    return client;
  }

  private constructor(url: string, { code, token, skin = 1, stream }: ThinClientOptions) {
    const path = `/api/rooms/${code}/socket${stream ? `?stream=${stream}` : ''}`;
    this.link = nodePorts(url).connect(path, {
      open: () => {
        this.send('JoinGame', { token, skin, roomCode: code });
        this.keepAlive = setInterval(() => this.beat(), KEEP_ALIVE_MS);
      },
      message: (data) => (typeof data === 'string' ? this.pongs++ : this.receive(decode(data))),
      close: (code, reason) => {
        clearInterval(this.keepAlive);
        this.closed = { code, reason };
        this.news.emit('change');
      },
    });
  }

  /** This pilot's ship in the latest snapshot. */
  get ship() {
    return this.latest('Snapshot')?.players.find(({ id }) => id === this.playerId);
  }

  send<Type extends ClientMessageBody['type']>(type: Type, payload?: Payload<Type>): void {
    this.sendRaw(encode({ type, payload: payload ?? {}, sequence: 0, timestamp: Date.now() }));
  }

  sendRaw(frame: Uint8Array<ArrayBuffer> | string): void {
    this.link.send(frame);
  }

  /** Gives the input's sequence, which snapshots echo. */
  hold(keys: number): number {
    this.send('PlayerInput', { keys, inputSequence: ++this.inputSequence });
    return this.inputSequence;
  }

  all<Type extends MessageType>(type: Type): Received<Type>[] {
    return this.messages.filter((message): message is Received<Type> => message.type === type);
  }

  latest<Type extends MessageType>(type: Type): Received<Type>['payload'] | undefined {
    return this.messages.findLast((message): message is Received<Type> => message.type === type)
      ?.payload;
  }

  /** The payload of the first such message to arrive after this call. */
  async next<Type extends MessageType>(type: Type): Promise<Received<Type>['payload']> {
    const seen = this.all(type).length;
    return (await this.until(() => this.all(type)[seen])).payload;
  }

  /** The first truthy value of `condition`, tried now and as messages come. Fails on a close. */
  async until<Value>(condition: () => Value): Promise<NonNullable<Value>> {
    for (;;) {
      const value = condition();
      if (value) return value;
      if (this.closed) {
        throw new Error(`Closed (${this.closed.code} ${this.closed.reason}) awaiting ${condition}`);
      }
      await once(this.news, 'change');
    }
  }

  /** Drops the socket without giving up the seat. */
  close(): void {
    clearInterval(this.keepAlive);
    this.link.close();
  }

  private beat(): void {
    const phase = this.latest('RoomState')?.phase;
    const flying = this.playerId !== 0 && (phase === 'playing' || phase === 'countdown');
    if (flying) this.send('HeartBeat');
    else this.sendRaw(PING);
  }

  private receive(message: Message): void {
    if (message.type === 'JoinGameAck') this.playerId = message.payload.playerId;
    this.messages.push(message);
    this.news.emit('change');
  }
}
