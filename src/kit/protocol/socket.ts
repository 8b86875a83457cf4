// The server's end of a socket, for rooms and for friends alike.

export interface Socket {
  /** Does nothing once the socket is closing. */
  send(bytes: Uint8Array): void;
  close(code: number, reason: string): void;
  /** Bytes queued for the peer, or 0 where the platform does not say. */
  backlog(): number;
  /** When the platform last answered this socket's keep-alive, or 0. */
  lastKeepAlive(): number;
  /** A small value that outlives hibernation. */
  attachment(): unknown;
  attach(value: unknown): void;
}

/** A reason to close a socket. */
export class Violation extends Error {
  readonly code: number;

  constructor(code: number, reason: string) {
    super(reason);
    this.code = code;
  }
}
