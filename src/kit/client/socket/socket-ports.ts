import type { ClientPorts, Link, LinkHandlers } from './ports.ts';

/** The part of the standard WebSocket that a client uses. The `ws` package has it too. */
export interface StandardSocket {
  binaryType: string;
  readonly readyState: number;
  send(data: Uint8Array<ArrayBuffer> | string): void;
  close(): void;
  addEventListener(type: 'open', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'error', listener: (event: object) => void): void;
  addEventListener(
    type: 'close',
    listener: (event: { code: number; reason: string }) => void,
  ): void;
}
export type SocketClass = new (url: string) => StandardSocket;

// Declared in this file alone, so that the rest of the client can reach them only through its ports.
declare const WebSocket: SocketClass | undefined;
declare const URL: new (path: string, base: string) => { href: string };
declare const performance: { now(): number };
declare function setTimeout(task: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

const OPEN = 1;
const ABNORMAL_CLOSE = 1006;

function linkOver(socket: StandardSocket, handlers: LinkHandlers): Link {
  let closed = false;
  function close(code: number, reason: string): void {
    if (closed) return;
    closed = true;
    handlers.close(code, reason);
  }
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('open', () => handlers.open());
  socket.addEventListener('message', ({ data }) =>
    handlers.message(data instanceof ArrayBuffer ? new Uint8Array(data) : String(data)),
  );
  // An error ends the link, and outside a browser it says why.
  socket.addEventListener('error', (event) =>
    close(ABNORMAL_CLOSE, 'message' in event ? String(event.message) : ''),
  );
  socket.addEventListener('close', ({ code, reason }) => close(code, reason));
  return {
    send(data) {
      if (socket.readyState === OPEN) socket.send(data);
    },
    close: () => socket.close(),
  };
}

/** `usage` shows the caller how to pass one. */
export function builtInSocket(usage: string): SocketClass {
  if (typeof WebSocket !== 'undefined') return WebSocket;
  throw new TypeError(
    `This runtime has no WebSocket. Pass one, such as the ws package's: ${usage}.`,
  );
}

/** Real sockets and the real clock. `server` is the address of any of its pages, such as an invite. */
export function webSocketPorts(
  server: string,
  Socket: SocketClass = builtInSocket('webSocketPorts(url, WebSocket)'),
): ClientPorts {
  return {
    connect: (path, handlers) =>
      linkOver(new Socket(new URL(path, server).href.replace(/^http/, 'ws')), handlers),
    now: () => performance.now(),
    later(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    random: Math.random,
  };
}
