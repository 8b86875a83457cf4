import type { ClientPorts } from '../../client/ports.ts';

export const browserPorts: ClientPorts = {
  connect(path, handlers) {
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + path);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => handlers.open();
    socket.onmessage = ({ data }) =>
      handlers.message(typeof data === 'string' ? data : new Uint8Array(data));
    socket.onclose = ({ code, reason }) => handlers.close(code, reason);
    return {
      send(data) {
        if (socket.readyState === WebSocket.OPEN) socket.send(data);
      },
      close: () => socket.close(),
    };
  },
  now: () => performance.now(),
  later(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
  random: Math.random,
};
