import { PING } from '../../protocol/closing.ts';
import {
  CloseCode,
  decode,
  encode,
  type Message,
  ProtocolError,
  UnknownTypeError,
} from '../../protocol/index.ts';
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

export interface LineHandlers {
  open(): void;
  message(message: Message): void;
  dropped(attempts: number): void;
  ended(code: number, reason: string): void;
}

/** A socket that opens itself again. Nothing is queued: what cannot be sent now would be stale. */
export class Line {
  private readonly ports: ClientPorts;
  private readonly path: () => string;
  private readonly handlers: LineHandlers;
  private link: Link | null = null;
  private isOpen = false;
  private attempts = 0;
  private dialledAt = 0;
  private awaitingSince: number | null = null;
  private cancelRetry: (() => void) | null = null;
  private ended = false;
  private redials = true;
  sentAt = 0;
  heardAt = 0;

  constructor(ports: ClientPorts, path: () => string, handlers: LineHandlers) {
    this.ports = ports;
    this.path = path;
    this.handlers = handlers;
    this.dial();
  }

  send(message: Message): void {
    this.transmit(encode(message));
  }

  /** Call often. Drops a link that has stopped answering, and with `ping` keeps one alive. */
  tend(ping: boolean): void {
    const now = this.ports.now();
    if (this.awaitingSince !== null) {
      if (now - this.awaitingSince > ANSWER_MS) this.redial();
    } else if (ping && this.isOpen && now - Math.min(this.sentAt, this.heardAt) >= PING_EVERY_MS) {
      // Silence in either direction calls for a ping: sending proves nothing about a dead link.
      this.awaitingSince = now;
      this.transmit(PING);
    }
  }

  /** While off, a dropped link stays down. */
  setRedialling(on: boolean): void {
    this.redials = on;
    if (on && !this.link && !this.ended) this.dial();
  }

  /** Gives up on this link and opens another: at once the first time, then with jittered backoff. */
  redial(): void {
    this.hangUp();
    if (this.ended) return;
    if (this.heardAt - this.dialledAt > STEADY_MS) this.attempts = 0;
    const ceiling = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (this.attempts - 1));
    const wait = this.attempts === 0 ? 0 : ceiling * (0.5 + this.ports.random() / 2);
    if (this.redials) this.cancelRetry = this.ports.later(wait, () => this.dial());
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

  private dial(): void {
    this.cancelRetry?.();
    this.dialledAt = this.ports.now();
    this.awaitingSince = this.dialledAt;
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
        if (!FINAL_CODES.has(code)) return this.redial();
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
      this.handlers.message(decode(data));
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      if (!(error instanceof UnknownTypeError)) this.redial();
    }
  }
}
