import { WebSocket } from 'ws';
import type { ClientPorts } from '../client/index.ts';

/** Real sockets to the server at `url`, and the real clock. */
export function nodePorts(url: string): ClientPorts {
  return {
    connect(path, handlers) {
      const socket = new WebSocket(url + path);
      socket.on('open', handlers.open);
      socket.on('message', (data: Buffer, isBinary) =>
        handlers.message(isBinary ? new Uint8Array(data) : data.toString()),
      );
      // Every error is followed by a close, which is all that a client acts on.
      let failure = '';
      socket.on('error', ({ message }) => {
        failure = message;
      });
      socket.on('close', (code, reason) => handlers.close(code, reason.toString() || failure));
      return { send: (data) => socket.send(data), close: () => socket.close() };
    },
    now: () => performance.now(),
    later(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    random: Math.random,
  };
}
