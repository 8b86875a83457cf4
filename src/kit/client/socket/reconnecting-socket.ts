import type { MessageBody } from '../../codec/codec.ts';
import { PING } from '../../protocol/closing.ts';
import type { Header, Protocol } from '../../protocol/framing.ts';
import { CloseCode, type Message, ProtocolError, UnknownTypeError } from '../../protocol/index.ts';
import { isFromServer } from '../../protocol/messages.ts';
import type { ClientPorts, Link } from './ports.ts';

const FIRST_BACKOFF_MS = 400;
const MAX_BACKOFF_MS = 5000;
/** A link that held for this long was a success, so the next drop is retried at once. */
const STEADY_MS = 5000;
const PING_EVERY_MS = 10_000;
/** How long an opening or a ping may go unanswered. */
const ANSWER_MS = 12_000;

/** Closes that trying again cannot mend. */
const FINAL_CODES = new Set<number>([
  CloseCode.protocolError,
  CloseCode.tooLarge,
  CloseCode.refused,
  CloseCode.unknownToken,
  CloseCode.displaced,
  CloseCode.roomClosed,
  CloseCode.kicked,
]);

export interface SocketHandlers {
  open(): void;
  message(message: Message): void;
  /** A message could not be read. Unless this ends the socket, it reconnects. */
  unreadable?(problem: string): void;
  dropped(attempts: number): void;
  ended(code: number, reason: string): void;
}

/** A socket that opens itself again. Nothing is queued: what cannot be sent now would be stale. */
export class ReconnectingSocket {
  private readonly ports: ClientPorts;
  private readonly protocol: Protocol;
  private readonly path: () => string;
  private readonly handlers: SocketHandlers;
  private link: Link | null = null;
  private isOpen = false;
  private attempts = 0;
  private openedAt = 0;
  private awaitingSince: number | null = null;
  private cancelRetry: (() => void) | null = null;
  private ended = false;
  private reconnects = true;
  sentAt = 0;
  heardAt = 0;

  constructor(
    ports: ClientPorts,
    protocol: Protocol,
    path: () => string,
    handlers: SocketHandlers,
  ) {
    this.ports = ports;
    this.protocol = protocol;
    this.path = path;
    this.handlers = handlers;
    this.connect();
  }

  send(message: MessageBody & Header): void {
    this.transmit(this.protocol.encode(message));
  }

  /** Call often. Drops a link that has stopped answering, and with `ping` keeps one alive. */
  keepAlive(ping: boolean): void {
    const now = this.ports.now();
    if (this.awaitingSince !== null) {
      if (now - this.awaitingSince > ANSWER_MS) this.reconnect();
    } else if (ping && this.isOpen && now - Math.min(this.sentAt, this.heardAt) >= PING_EVERY_MS) {
      // Silence in either direction calls for a ping: sending proves nothing about a dead link.
      this.awaitingSince = now;
      this.transmit(PING);
    }
  }

  /** While off, a dropped link stays down. */
  setReconnecting(on: boolean): void {
    this.reconnects = on;
    if (!on) this.cancelRetry?.();
    else if (!this.link && !this.ended) this.connect();
  }

  /** Gives up on this link and opens another: at once the first time, then with jittered backoff. */
  reconnect(): void {
    this.hangUp();
    if (this.ended) return;
    if (this.heardAt - this.openedAt > STEADY_MS) this.attempts = 0;
    const ceiling = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (this.attempts - 1));
    const wait = this.attempts === 0 ? 0 : ceiling * (0.5 + this.ports.random() / 2);
    if (this.reconnects) this.cancelRetry = this.ports.later(wait, () => this.connect());
    this.handlers.dropped(++this.attempts);
  }

  end(): void {
    this.ended = true;
    this.hangUp();
  }

  private transmit(data: Uint8Array<ArrayBuffer> | string): void {
    if (!this.isOpen) return;
    this.sentAt = this.ports.now();
    this.link?.send(data);
  }

  private hangUp(): void {
    const { link } = this;
    this.link = null;
    this.isOpen = false;
    this.awaitingSince = null;
    this.cancelRetry?.();
    link?.close();
  }

  private connect(): void {
    this.cancelRetry?.();
    this.openedAt = this.ports.now();
    this.awaitingSince = this.openedAt;
    // A link that we have given up on may still speak, and is not listened to.
    const link: Link = this.ports.connect(this.path(), {
      open: () => {
        if (this.link !== link) return;
        this.isOpen = true;
        this.handlers.open();
      },
      message: (data) => this.link === link && this.receive(data),
      close: (code, reason) => {
        if (this.link !== link) return;
        if (!FINAL_CODES.has(code)) return this.reconnect();
        this.end();
        this.handlers.ended(code, reason);
      },
    });
    this.link = link;
  }

  private receive(data: Uint8Array | string): void {
    this.heardAt = this.ports.now();
    this.awaitingSince = null;
    if (typeof data === 'string') return;
    try {
      const message = this.protocol.decode(data);
      if (isFromServer(message)) this.handlers.message(message);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      if (error instanceof UnknownTypeError) return;
      this.handlers.unreadable?.(error.message);
      this.reconnect();
    }
  }
}
