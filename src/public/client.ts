// `edgewing/client`. Whatever is exported here stays for good.
export {
  type ClientPorts,
  type ConnectionStatus,
  type Frame,
  type JoinOptions,
  RoomClient,
  type RoomView,
} from '../kit/client/index.ts';
export { webSocketPorts } from '../kit/client/socket/socket-ports.ts';
