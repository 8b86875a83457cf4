import type { MessageBody } from '../codec/codec.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import type { ServerMessageBody } from '../protocol/index.ts';
import type { Fault } from './match/fault.ts';
import type { MatchRunner } from './match/match-runner.ts';
import { type Streams, sendAll } from './match/streams.ts';
import type { Wingmen } from './match/wingmen.ts';
import type { Connection } from './sockets/connection.ts';
import type { Connections } from './sockets/connections.ts';
import type { Outbox } from './state/outbox.ts';
import type { Ports } from './state/ports.ts';
import type { MatchRecord, RoomRecord, Tally } from './state/record.ts';
import type { RoomSettings } from './state/settings.ts';

/** The in-memory side of the record's match. */
export interface LiveMatch {
  readonly record: MatchRecord;
  readonly runner: MatchRunner;
  readonly streams: Streams;
  readonly wingmen: Wingmen;
  /** It joins the record only at a pause, which is written anyway. */
  readonly tally: Tally;
  nextTickAt: number;
  /** Silence before this moment is the room's doing, so no pilot is blamed for it. */
  listeningSince: number;
  /** When the room last knew that it was not stalled. */
  heardAt: number;
  /** While it works through messages that were held up: when the latest should have come. */
  behindAt: number | null;
  /** When a stall last put off the ticks of a sleeping room. */
  putOffAt: number;
  /** The room woke with less of the match than its listeners have. */
  rewound: boolean;
  /** It was started at once and has yet to be played, so a pilot who is alone gets a short countdown. */
  hurried: boolean;
  /** The last number that the countdown announced. */
  announced: number | null;
  /** While it waits for a slot to resume in: when to ask again. */
  reclaimAt: number | null;
}

/** What the parts of a room share. */
export interface RoomContext {
  readonly deployed: HostedGame;
  /** What this room plays: the deployed game, or the older version of it that its fixed seed needs. */
  game: HostedGame;
  readonly ports: Ports;
  readonly settings: RoomSettings;
  /** Edited in place. After each event the publisher stores and announces whatever differs. */
  readonly record: RoomRecord;
  readonly connections: Connections;
  readonly outbox: Outbox;
  match: LiveMatch | null;
  /** Why the record's match could not be loaded, if `create` threw. */
  loadFault?: Fault;
  /** Rises with each rename, replaced token, deletion or ban, which outdates a lookup under way. */
  pilotChanges: number;
  /** A match is waiting for the directory to give it a slot, or for its attempts to be counted. */
  claiming: boolean;
  /** Whether to read the room's challenge again, how soon that may be, and how often it has been. */
  readonly challengeLookup: { stale: boolean; notBefore: number; turn: number };
  /** Does what is due, after something that happened outside any event. */
  advance(): void;
}

export function send(
  room: RoomContext,
  listeners: readonly Connection[],
  ...bodies: ServerMessageBody[]
): void {
  sendEach(room, listeners, bodies);
}

/** As `send`, for messages that may be the game's own. */
export function sendEach(
  room: RoomContext,
  listeners: readonly Connection[],
  bodies: readonly MessageBody[],
): void {
  sendAll(room.game, listeners, bodies, room.match?.runner.world.tick ?? 0, room.ports.now());
}

export function broadcast(room: RoomContext, ...bodies: ServerMessageBody[]): void {
  send(room, room.connections.joined(), ...bodies);
}

/** Says why a request did nothing. The socket stays open. */
export function notify(room: RoomContext, connection: Connection, text: string): void {
  send(room, [connection], { type: 'Notice', payload: { text } });
}

export function notifyEveryone(room: RoomContext, text: string): void {
  broadcast(room, { type: 'Notice', payload: { text } });
}

export const spectators = ({ connections, record }: RoomContext): Connection[] =>
  connections.joined().filter((each) => record.seats.every((s) => s.pilot.id !== each.pilot?.id));
