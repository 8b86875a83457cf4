import { BANNED } from '../api/errors.ts';
import type { SaidLine } from '../api/reports.ts';
import type { RoomInfo, RoomListing, RoomOptions, SocketOptions } from '../api/rooms.ts';
import type { MessageBody } from '../codec/codec.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import type { Header } from '../protocol/framing.ts';
import { CloseCode, ProtocolError } from '../protocol/index.ts';
import { isFromClient } from '../protocol/messages.ts';
import { Violation } from '../protocol/socket.ts';
import type { RoomContext } from './context.ts';
import { announce } from './lobby/announcement.ts';
import { advanceChallenge, challengeDeadline } from './lobby/challenge.ts';
import { chatAround } from './lobby/chat.ts';
import { holdSeat, holdsDeadline, releaseHolds } from './lobby/holds.ts';
import { join } from './lobby/joining.ts';
import { advanceLaunch, launchDeadline } from './lobby/launch.ts';
import { shutRoom } from './lobby/moderation.ts';
import { applyPilotChange, followHostName, removeBanned } from './lobby/pilot-changes.ts';
import { reviewTerms } from './lobby/terms.ts';
import { closeFlooders } from './messages/flooding.ts';
import { handle } from './messages/handlers.ts';
import { readFrame, witnessOf } from './messages/intake.ts';
import { forwardInputs } from './phases/forwarding.ts';
import { finishMatch, receiveStandings } from './phases/match-end.ts';
import { leaveLostMode, versionPlayed } from './phases/new-rules.ts';
import {
  advancePhase,
  catchUp,
  phaseDeadline,
  restoreMatch,
  steadyMatch,
} from './phases/phases.ts';
import { presenceDeadline, updatePresence } from './phases/presence.ts';
import { staysAwake } from './phases/schedule.ts';
import { needsSlot } from './phases/slot.ts';
import { Publisher } from './publisher.ts';
import type { Connection } from './sockets/connection.ts';
import { Connections } from './sockets/connections.ts';
import { lazyWhile } from './state/lazy-storage.ts';
import { Outbox } from './state/outbox.ts';
import type { PilotChange, Ports, Socket } from './state/ports.ts';
import { newRecord, RECORD_KEY, type RoomRecord, roomRecord } from './state/record.ts';
import { isRunning } from './state/seats.ts';
import type { RoomSettings } from './state/settings.ts';
import { roomInfo, roomListing } from './views.ts';

type Message = MessageBody & Header;

/** Most of a match's events are these and its ticks, which seldom change more than the world. */
const KEYS = new Set(['TimedInput', 'PlayerInput', 'HeartBeat']);
/** So after them the rest of the room is looked at only this often. */
const SETTLE_MS = 500;

/**
 * One room. It has no timers: whoever hosts it calls `advance` at `nextDeadline`, and passes on
 * what its sockets do. It can be dropped between any two calls and rebuilt with `restore`.
 */
export class Room {
  private readonly room: RoomContext;
  private readonly publisher: Publisher;
  private settledAt = 0;
  /** The room has erased itself, and is to be dropped. */
  deleted = false;

  static create(
    game: HostedGame,
    ports: Ports,
    settings: RoomSettings,
    code: string,
    options: RoomOptions,
  ): Room {
    const record = newRecord(code, options, ports.now());
    if (game.revision) record.revision = game.revision;
    ports.storage.put(RECORD_KEY, record);
    ports.log('room_created', { room: code, mode: options.mode });
    return new Room(game, ports, settings, record, []);
  }

  /** Only reads. Gives null if there is no such room, or none that this release can read. */
  static restore(
    game: HostedGame,
    ports: Ports,
    settings: RoomSettings,
    sockets: readonly Socket[],
  ): Room | null {
    const stored = ports.storage.get(RECORD_KEY);
    if (!stored) return null;
    const { data, error } = roomRecord.safeParse(stored);
    if (data) return new Room(game, ports, settings, data, sockets);
    ports.log('room_unreadable', { error: String(error) });
    for (const socket of sockets)
      socket.close(CloseCode.roomClosed, 'The server cannot open this room any more');
    return null;
  }

  private constructor(
    deployed: HostedGame,
    platform: Ports,
    settings: RoomSettings,
    record: RoomRecord,
    sockets: readonly Socket[],
  ) {
    const storage = lazyWhile(() => record.phase === 'playing', platform.storage);
    const ports = { ...platform, storage };
    const game = versionPlayed(deployed, record);
    const connections = new Connections(sockets, settings, game.buttons);
    const outbox = new Outbox(ports, (delivery) => {
      if (delivery) receiveStandings(this.room, delivery.report, delivery.standings);
      this.settle(ports.now());
    });
    this.room = {
      deployed,
      game,
      ports,
      settings,
      record,
      connections,
      outbox,
      match: null,
      pilotChanges: 0,
      claiming: false,
      challengeLookup: { stale: false, notBefore: 0, turn: 0 },
      advance: () => this.settle(ports.now()),
    };
    this.publisher = new Publisher(this.room);
    leaveLostMode(this.room);
    if (record.match) restoreMatch(this.room, record.match);
  }

  /** Whether deadlines come too often to leave each to an alarm. */
  get running(): boolean {
    return isRunning(this.room.record) && staysAwake(this.room);
  }

  get isShut(): boolean {
    return this.room.record.shut;
  }

  info(): RoomInfo {
    return roomInfo(this.room);
  }

  listing(): RoomListing | null {
    return roomListing(this.room);
  }

  /** Keeps a seat for a pilot whom quick join is sending here. False if there is none for them. */
  hold(pilotId: string, avoid: readonly string[] = []): boolean {
    return this.change(
      (now) => !this.deleted && !this.isShut && holdSeat(this.room, pilotId, avoid, now),
    );
  }

  /** Whether the directory should go on counting this room against the cap on matches. */
  needsSlot(): boolean {
    return this.change((now) => needsSlot(this.room, now));
  }

  /** The operator closes the room. Its pilots are shown the reason, which may be empty. */
  shut(reason: string): void {
    this.change(() => shutRoom(this.room, reason));
  }

  /** Puts out a pilot who has just been banned, and removes their chat. False if they were not here. */
  ban(pilotId: string, explanation = BANNED): boolean {
    return this.change(() => !this.deleted && removeBanned(this.room, pilotId, explanation));
  }

  /** Shows the operator's notice. False if the room is empty. */
  announce(text: string): boolean {
    return this.change((now) => !this.deleted && announce(this.room, text, now));
  }

  chatAround(lineId: number, readerId: string): SaidLine[] {
    return chatAround(this.room, lineId, readerId);
  }

  updatePilot(pilotId: string, change: PilotChange): void {
    this.change(() => applyPilotChange(this.room, pilotId, change));
  }

  /** `address` is a hash of the peer's. */
  open(socket: Socket, options: SocketOptions, address: string): void {
    const now = this.room.ports.now();
    this.room.connections.open(socket, options, address, now);
    this.settle(now);
  }

  async receive(socket: Socket, frame: Uint8Array | string): Promise<void> {
    const { room } = this;
    const connection = room.connections.ofSocket(socket);
    if (!connection) return;
    const now = room.ports.now();
    if (room.match) room.match.tally.messages++;
    let onlyKeys = false;
    try {
      const message = readFrame(room, connection, frame, now);
      onlyKeys = KEYS.has(message.type);
      catchUp(room, now, witnessOf(room, connection, message));
      connection.heard(now);
      if (connection.state.is === 'new') await this.admit(connection, message);
      else if (connection.state.is === 'joining') connection.state.waiting.push(message);
      else this.act(connection, message, now);
    } catch (error) {
      this.expel(connection, error);
    }
    if (onlyKeys && !connection.closed) this.advance(now);
    else this.settle(room.ports.now());
  }

  /** The peer closed the socket, or the link failed. */
  closed(socket: Socket): void {
    this.change(() => this.room.connections.hangUp(socket));
  }

  /** Does whatever is due by `now`. Safe to call at any time, and to repeat. An alarm says when it was due. */
  advance(now: number, alarmDueAt?: number): void {
    const { room } = this;
    catchUp(room, now, alarmDueAt === undefined ? undefined : { is: 'alarm', dueAt: alarmDueAt });
    const steady = room.connections.all.every(({ excess }) => !excess) && steadyMatch(room);
    const brief = steady && alarmDueAt === undefined && now < this.settledAt + SETTLE_MS;
    if (brief) forwardInputs(room, steady);
    if (!brief || steady.runner.fault) this.settle(now);
  }

  /** Brings every part of the room up to date, and stores and announces what has changed. */
  private settle(now: number): void {
    if (this.deleted) return;
    const { room } = this;
    this.settledAt = now;
    catchUp(room, now);
    closeFlooders(room, now);
    room.connections.sweep(now);
    releaseHolds(room, (hold) => hold.until <= now);
    updatePresence(room, now);
    advancePhase(room, now);
    advanceChallenge(room, now);
    advanceLaunch(room, now);
    followHostName(room.record);
    this.publisher.publish(now);
    if (now >= this.expiresAt()) this.expire(now);
    room.outbox.advance(now);
    room.ports.reschedule();
  }

  /** Infinite only once the room is deleted. */
  nextDeadline(): number {
    const { room } = this;
    if (this.deleted) return Number.POSITIVE_INFINITY;
    // A running match always has an event coming soon, and everything else can wait for it.
    if (room.record.phase === 'playing') return phaseDeadline(room);
    const soonest = Math.min(
      phaseDeadline(room),
      launchDeadline(room),
      challengeDeadline(room),
      presenceDeadline(room),
      holdsDeadline(room),
      room.connections.nextDeadline(),
      room.outbox.nextDeadline(),
      this.expiresAt(),
    );
    return Math.max(soonest, room.record.changedAt);
  }

  /** Makes a change in between what was due before it and what follows from it. */
  private change<T>(edit: (now: number) => T): T {
    const now = this.room.ports.now();
    this.settle(now);
    const result = edit(now);
    this.settle(now);
    return result;
  }

  private async admit(connection: Connection, first: Message): Promise<void> {
    if (!isFromClient(first) || first.type !== 'JoinGame')
      throw new ProtocolError('the first message must be JoinGame');
    const waiting: Message[] = [];
    connection.state = { is: 'joining', waiting };
    await join(this.room, connection, first.payload);
    catchUp(this.room, this.room.ports.now(), witnessOf(this.room, connection, first));
    for (const message of waiting) this.act(connection, message, this.room.ports.now());
  }

  private act(connection: Connection, message: Message, now: number): void {
    // Who is host, and who can hold up a start, depends on who is here as of this message.
    if (this.room.record.phase !== 'playing') updatePresence(this.room, now);
    if (!this.room.match) reviewTerms(this.room);
    handle(this.room, connection, message);
  }

  private expel(connection: Connection, error: unknown): void {
    if (error instanceof Violation) connection.close(error.code, error.message);
    else if (error instanceof ProtocolError) {
      connection.close(CloseCode.protocolError, `Bad message: ${error.message}`);
    } else {
      this.room.ports.log('message_failed', { room: this.room.record.code, error: String(error) });
      connection.close(CloseCode.fault, 'The room could not handle that message');
    }
  }

  /** A room lasts until its last report is delivered. */
  private expiresAt(): number {
    const { record, connections, settings, outbox } = this.room;
    if (outbox.size > 0) return Number.POSITIVE_INFINITY;
    if (record.shut) return record.changedAt;
    const empty = record.seats.length === 0 && connections.all.length === 0;
    const seconds = empty ? settings.EMPTY_ROOM_SECONDS : settings.IDLE_ROOM_SECONDS;
    return record.changedAt + seconds * 1000;
  }

  private expire(now: number): void {
    const { room } = this;
    if (room.match) {
      finishMatch(room, room.match, 'abandoned');
      this.publisher.publish(now);
      return;
    }
    for (const connection of room.connections.all) {
      connection.close(CloseCode.roomClosed, 'This room closed after standing idle');
    }
    if (this.listing()) room.ports.list(room.record.code, null);
    if (room.record.seats.length > 0) room.ports.occupy(room.record.code, false);
    room.ports.storage.deleteAll();
    room.ports.log('room_deleted', { room: room.record.code });
    this.deleted = true;
  }
}
