import { WebSocket } from 'ws';
import type { ClientPorts } from '../../client/index.ts';
import { webSocketPorts } from '../../client/socket/socket-ports.ts';

/** Node 20 has no WebSocket of its own. */
export const nodePorts = (url: string): ClientPorts => webSocketPorts(url, WebSocket);
