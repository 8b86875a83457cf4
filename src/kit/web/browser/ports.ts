import { type Lag, readLag, withLag } from '../../client/socket/lag.ts';
import type { ClientPorts } from '../../client/socket/ports.ts';
import { webSocketPorts } from '../../client/socket/socket-ports.ts';

const query = new URLSearchParams(location.search);

/** Starts from the address, as in `?lag=150&jitter=30`. The network overlay changes it. */
export const addedLag: Lag = {
  lag: readLag('lag', query.get('lag')),
  jitter: readLag('jitter', query.get('jitter')),
};

/** Bytes of binary messages since the page loaded. */
export const traffic = { received: 0, sent: 0 };

const sockets = webSocketPorts(location.origin);
const binarySize = (data: Uint8Array | string) => (typeof data === 'string' ? 0 : data.length);

export const directPorts: ClientPorts = {
  ...sockets,
  connect(path, handlers) {
    const link = sockets.connect(path, {
      ...handlers,
      message(data) {
        traffic.received += binarySize(data);
        handlers.message(data);
      },
    });
    return {
      ...link,
      send(data) {
        traffic.sent += binarySize(data);
        link.send(data);
      },
    };
  },
};

export const browserPorts = withLag(directPorts, addedLag);
