export type { FlightStats } from './flight.ts';
export type { Frame, ShipPose } from './frame.ts';
export type { ClientPorts, Link, LinkHandlers } from './ports.ts';
export { type JoinOptions, RoomClient } from './room-client.ts';
export type { ConnectionStatus, RoomView } from './room-view.ts';
