import { WebSocket } from 'ws';
import { webSocketPorts } from '../../client/index.ts';

/** Node 20 has no WebSocket of its own. */
export const nodePorts = (url: string) => webSocketPorts(url, WebSocket);
