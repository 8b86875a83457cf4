// `edgewing/client`. Whatever is exported here stays for good.
export {
  type ClientPorts,
  type ConnectionStatus,
  type JoinOptions,
  webSocketPorts,
} from '../kit/client/index.ts';
export { type JoinRoomOptions, joinRoom } from '../kit/client/join/join-room.ts';
export type { JoinedRoom, RoomPlayer, Snapshot } from '../kit/client/join/joined-room.ts';
export type { Frame } from '../shooter/client/frame.ts';
export { RoomClient, type RoomView } from '../shooter/client/room-client.ts';
