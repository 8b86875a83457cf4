export interface LinkHandlers {
  open(): void;
  message(data: Uint8Array | string): void;
  /** Called once, also when the link never opened. */
  close(code: number, reason: string): void;
}

export interface Link {
  send(data: Uint8Array<ArrayBuffer> | string): void;
  close(): void;
}

/** What a client needs from wherever it runs: a browser, Node or a simulator. */
export interface ClientPorts {
  /** Opens a WebSocket to a path on the server, such as `/api/rooms/ABC234/socket`. */
  connect(path: string, handlers: LinkHandlers): Link;
  /** Milliseconds on a clock that never steps back. */
  now(): number;
  /** Runs `task` after `ms`, and gives a function that calls it off. */
  later(ms: number, task: () => void): () => void;
  /** From 0 up to 1. */
  random(): number;
}
