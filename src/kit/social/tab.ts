import * as z from 'zod';
import { Bucket } from '../api/bucket.ts';
import type { Protocol } from '../protocol/framing.ts';
import { CloseCode, type SocialServerMessageBody } from '../protocol/index.ts';
import type { Socket } from '../protocol/socket.ts';
import { BURST_SECONDS, FRAMES_PER_SECOND, MAX_BACKLOG_BYTES } from './settings.ts';

const seat = z.object({ roomCode: z.string(), public: z.boolean(), flying: z.boolean() });
export type Seat = z.infer<typeof seat>;

/** What a socket carries through hibernation. */
export const attachment = z.object({
  version: z.literal(1),
  heardAt: z.number(),
  /** Set as soon as Login arrives, so that a token replaced during the login is caught too. */
  tokenHash: z.string().nullable(),
  loggedIn: z.boolean(),
  seat: seat.nullable(),
});
type Attachment = z.infer<typeof attachment>;

/** One social socket. */
export class Tab {
  readonly socket: Socket;
  readonly protocol: Protocol;
  readonly frames = new Bucket(FRAMES_PER_SECOND, FRAMES_PER_SECOND * BURST_SECONDS);
  state: Readonly<Attachment>;
  closed = false;
  revoked = false;
  /** Messages that follow Login wait for this. It is null until Login arrives. */
  login: Promise<void> | null;
  unanswered = 0;
  cancelDeadline: (() => void) | undefined;
  private readonly now: () => number;

  constructor(socket: Socket, protocol: Protocol, state: Attachment, now: () => number) {
    this.socket = socket;
    this.protocol = protocol;
    this.state = state;
    this.now = now;
    this.login = state.loggedIn ? Promise.resolve() : null;
  }

  get lastSignOfLife(): number {
    return Math.max(this.state.heardAt, this.socket.lastKeepAlive());
  }

  update(changes: Partial<Attachment>): void {
    this.state = { ...this.state, ...changes };
    if (!this.closed) this.socket.attach(this.state);
  }

  send(body: SocialServerMessageBody, sequence = 0): void {
    if (this.closed) return;
    if (this.socket.backlog() > MAX_BACKLOG_BYTES) {
      this.close(CloseCode.slowReader, 'Your connection fell too far behind');
    } else {
      this.socket.send(this.protocol.encode({ ...body, sequence, timestamp: this.now() }));
    }
  }

  close(code: number, reason: string): void {
    if (this.closed) return;
    this.closed = true;
    this.revoked = code === CloseCode.unknownToken;
    this.cancelDeadline?.();
    // A closing socket can still be listed after hibernation, and must not count as the pilot.
    this.socket.attach(null);
    this.socket.close(code, reason);
  }
}
