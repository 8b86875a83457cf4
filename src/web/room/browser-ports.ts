import { type Lag, readLag, withLag } from '../../client/lag.ts';
import type { ClientPorts } from '../../client/ports.ts';

const query = new URLSearchParams(location.search);

/** Starts from the address, as in `?lag=150&jitter=30`. The network overlay changes it. */
export const addedLag: Lag = {
  lag: readLag('lag', query.get('lag')),
  jitter: readLag('jitter', query.get('jitter')),
};

/** Bytes of binary messages since the page loaded. */
export const traffic = { received: 0, sent: 0 };

export const directPorts: ClientPorts = {
  connect(path, handlers) {
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + path);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => handlers.open();
    socket.onmessage = ({ data }) => {
      if (typeof data !== 'string') traffic.received += data.byteLength;
      handlers.message(typeof data === 'string' ? data : new Uint8Array(data));
    };
    socket.onclose = ({ code, reason }) => handlers.close(code, reason);
    return {
      send(data) {
        if (socket.readyState !== WebSocket.OPEN) return;
        if (typeof data !== 'string') traffic.sent += data.length;
        socket.send(data);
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

export const browserPorts = withLag(directPorts, addedLag);
