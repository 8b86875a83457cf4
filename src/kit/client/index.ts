export type { Frame, GhostFrame } from './frame.ts';
export { Playback, SPEEDS } from './playback/playback.ts';
export type { NetworkStats } from './prediction/match-session.ts';
export { type JoinOptions, RoomClient } from './room-client.ts';
export type { ConnectionStatus, RoomView } from './room-view.ts';
export type { ClientPorts, Link, LinkHandlers } from './socket/ports.ts';
export { webSocketPorts } from './socket/socket-ports.ts';
