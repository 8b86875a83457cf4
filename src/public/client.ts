// `edgewing/client`. Whatever is exported here stays for good.
export {
  type ClientPorts,
  type ConnectionStatus,
  type Frame,
  type JoinOptions,
  RoomClient,
  type RoomView,
} from '../client/index.ts';
export { webSocketPorts } from '../client/socket-ports.ts';
