// The platform's sockets and storage, in the shape that the platform-free folders ask for.
import { cutToBytes } from '../../codec/strings.ts';
import { PING, PONG } from '../../protocol/closing.ts';
import type { Socket, Storage } from '../../room/state/ports.ts';
import { log } from '../platform/log.ts';
import type { Timing } from './pacemaker.ts';

const MAX_CLOSE_REASON_BYTES = 123;

export function socketPort(state: DurableObjectState, socket: WebSocket): Socket {
  // Only newer runtimes say how much is queued.
  const backlog = 'bufferedAmount' in socket ? () => Number(socket.bufferedAmount) : () => 0;
  return {
    send(bytes) {
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    close(code, reason) {
      if (socket.readyState === WebSocket.CLOSED) return;
      socket.close(code, cutToBytes(reason, MAX_CLOSE_REASON_BYTES));
    },
    backlog,
    lastKeepAlive: () => state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0,
    attachment: () => socket.deserializeAttachment(),
    attach(value) {
      if (socket.readyState === WebSocket.OPEN) socket.serializeAttachment(value);
    },
  };
}

/** An object's hibernating WebSockets. Each has one port, by which the rules know it. */
export function socketHost(state: DurableObjectState) {
  const ports = new WeakMap<WebSocket, Socket>();
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));

  function portOf(socket: WebSocket): Socket {
    const port = ports.get(socket) ?? socketPort(state, socket);
    ports.set(socket, port);
    return port;
  }

  return {
    portOf,
    open: () =>
      state
        .getWebSockets()
        .filter((socket) => socket.readyState === WebSocket.OPEN)
        .map(portOf),
    accept(onOpen: (socket: Socket) => void, tags?: string[]): Response {
      const { 0: client, 1: server } = new WebSocketPair();
      state.acceptWebSocket(server, tags);
      onOpen(portOf(server));
      return new Response(null, { status: 101, webSocket: client });
    },
  };
}

export function storagePort(storage: DurableObjectStorage): Storage {
  const { kv } = storage;
  return {
    get: (key) => kv.get(key),
    keys: (prefix) => Array.from(kv.list({ prefix }), ([key]) => key),
    put: (key, value) => kv.put(key, value),
    // Only the asynchronous calls can leave the output gate open.
    putLazily: (key, value) => void storage.put(key, value, { allowUnconfirmed: true }),
    delete: (key) => void kv.delete(key),
    deleteLazily: (key) => void storage.delete(key, { allowUnconfirmed: true }),
    confirmed: () => storage.sync(),
    deleteAll() {
      void storage.deleteAlarm();
      void storage.deleteAll();
    },
  };
}

/** The platform refuses dates after 2189, and operators write the year 9999 for "never". */
export const alarmTime = (at: number): number => Math.min(at, Date.UTC(2189, 0));

export function timingPort(storage: DurableObjectStorage): Timing {
  return {
    now: Date.now,
    setAlarm: (at) => void storage.setAlarm(alarmTime(at), { allowUnconfirmed: true }),
    later(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    // Reading a body is the cheapest thing that the runtime counts as I/O.
    refreshClock: () => new Response(' ').arrayBuffer(),
    fail: (error) => log('advance_failed', { error: String(error) }),
  };
}
