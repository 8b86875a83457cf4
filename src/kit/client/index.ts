export type { Frame, ShipPose } from './frame.ts';
export type { FlightStats } from './prediction/match-session.ts';
export { type JoinOptions, RoomClient } from './room-client.ts';
export type { ConnectionStatus, RoomView } from './room-view.ts';
export type { ClientPorts, Link, LinkHandlers } from './socket/ports.ts';
