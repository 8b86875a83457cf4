import type { Stream } from '../api/rooms.ts';
import { CloseCode } from '../protocol/index.ts';
import { attachment, Connection } from './connection.ts';
import type { Socket } from './ports.ts';
import type { RoomSettings } from './settings.ts';

/** A room's open sockets. */
export class Connections {
  private readonly settings: RoomSettings;
  all: Connection[] = [];

  /** `sockets` are those that stayed open while the room hibernated. */
  constructor(sockets: readonly Socket[], settings: RoomSettings) {
    this.settings = settings;
    for (const socket of sockets) {
      const saved = attachment.safeParse(socket.attachment());
      if (saved.success) this.all.push(new Connection(socket, saved.data, settings));
      else socket.close(CloseCode.tryLater, 'Please reconnect');
    }
  }

  open(socket: Socket, stream: Stream, address: string, now: number): void {
    if (this.unjoined().length >= this.settings.MAX_UNJOINED_SOCKETS) {
      socket.close(CloseCode.tryLater, 'Too many people are joining this room at once');
      return;
    }
    const fresh = {
      version: 1,
      stream,
      address,
      openedAt: now,
      heardAt: now,
      member: null,
    } as const;
    const connection = new Connection(socket, fresh, this.settings);
    connection.save();
    this.all.push(connection);
  }

  /** The peer has gone. True if the room had not already closed the socket or turned it away. */
  hangUp(socket: Socket): boolean {
    const connection = this.ofSocket(socket);
    connection?.close(CloseCode.normal, 'Closed');
    // A socket that was already closing when the room woke is known only by its attachment.
    return Boolean(connection ?? attachment.safeParse(socket.attachment()).data?.member);
  }

  ofSocket(socket: Socket): Connection | undefined {
    return this.all.find((connection) => connection.socket === socket && !connection.closed);
  }

  /** A pilot has at most one: joining closes the one before. */
  ofPilot(pilotId: string): Connection | undefined {
    return this.all.find((connection) => connection.pilot?.id === pilotId);
  }

  joined(stream?: Stream): Connection[] {
    return this.all.filter((each) => each.pilot && (!stream || each.stream === stream));
  }

  /** Closes sockets that have not joined in time, and forgets the closed. True if there were any. */
  sweep(now: number): boolean {
    for (const connection of this.all) {
      if (!connection.pilot && now >= this.joinDeadline(connection)) {
        const seconds = this.settings.JOIN_DEADLINE_SECONDS;
        connection.close(CloseCode.tryLater, `The join did not finish within ${seconds} s`);
      }
    }
    if (!this.all.some((connection) => connection.closed)) return false;
    this.all = this.all.filter((connection) => !connection.closed);
    return true;
  }

  nextDeadline(): number {
    return Math.min(...this.unjoined().map((connection) => this.joinDeadline(connection)));
  }

  private unjoined(): Connection[] {
    return this.all.filter((connection) => !connection.pilot && !connection.closed);
  }

  private joinDeadline(connection: Connection): number {
    return connection.openedAt + this.settings.JOIN_DEADLINE_SECONDS * 1000;
  }
}
