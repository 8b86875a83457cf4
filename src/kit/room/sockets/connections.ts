import { type SocketOptions, STREAMS, type Stream } from '../../api/rooms.ts';
import { CloseCode } from '../../protocol/index.ts';
import type { Socket } from '../state/ports.ts';
import type { Member } from '../state/record.ts';
import type { RoomSettings } from '../state/settings.ts';
import type { Allowance } from './allowance.ts';
import { attachment, Connection, type Shared } from './connection.ts';

/** Past this many pilots, the allowance of the one who joined longest ago is forgotten. */
const MAX_ALLOWANCES = 200;

/** Every tick looks sockets up many times, and they seldom change. */
function indexOf(all: readonly Connection[], revision: number) {
  const joined = all.filter(({ pilot }) => pilot);
  const byPilot = new Map(joined.map((each) => [each.pilot?.id, each]));
  const byStream = new Map(
    STREAMS.map((stream) => [stream, joined.filter((each) => each.stream === stream)]),
  );
  return { revision, joined, byPilot, byStream };
}
type Index = ReturnType<typeof indexOf>;

/** A room's open sockets. */
export class Connections {
  private readonly shared: Shared;
  private readonly allowances = new Map<string, Allowance>();
  private indexed: Index | undefined;
  all: Connection[] = [];
  /** Rises whenever a socket joins, closes or changes what the others are told of it. */
  revision = 0;

  /** `sockets` are those that stayed open while the room hibernated. */
  constructor(sockets: readonly Socket[], settings: RoomSettings, buttons?: number) {
    this.shared = { settings, buttons, onChange: () => void this.revision++ };
    for (const socket of sockets) {
      const saved = attachment.safeParse(socket.attachment());
      if (saved.success) this.all.push(new Connection(socket, saved.data, this.shared));
      else socket.close(CloseCode.tryLater, 'Please reconnect');
    }
    for (const { pilot, allowance } of this.all)
      if (pilot) this.allowances.set(pilot.id, allowance);
  }

  open(socket: Socket, options: SocketOptions, address: string, now: number): void {
    if (this.unjoined().length >= this.shared.settings.MAX_UNJOINED_SOCKETS) {
      socket.close(CloseCode.tryLater, 'Too many people are joining this room at once');
      return;
    }
    const fresh = {
      version: 1,
      ...options,
      address,
      openedAt: now,
      heardAt: now,
      member: null,
    } as const;
    const connection = new Connection(socket, fresh, this.shared);
    connection.save();
    this.all.push(connection);
  }

  /** Sends everyone away to join again, under rules with other buttons. */
  restart(buttons: number | undefined, reason: string): void {
    this.shared.buttons = buttons;
    for (const connection of this.all) connection.close(CloseCode.tryLater, reason);
  }

  /** The peer has gone. */
  hangUp(socket: Socket): void {
    this.ofSocket(socket)?.close(CloseCode.normal, 'Closed');
    // A socket that was already closing when the room woke is known only by its attachment.
    if (attachment.safeParse(socket.attachment()).data?.member) this.revision++;
  }

  /** The socket takes over its pilot's allowance, so that reconnecting refills nothing. */
  join(connection: Connection, member: Member): void {
    const { id } = member.pilot;
    connection.allowance = this.allowances.get(id) ?? connection.allowance;
    this.allowances.delete(id);
    this.allowances.set(id, connection.allowance);
    const [oldest] = this.allowances.keys();
    if (oldest && this.allowances.size > MAX_ALLOWANCES) this.allowances.delete(oldest);
    connection.join(member);
  }

  ofSocket(socket: Socket): Connection | undefined {
    return this.all.find((connection) => connection.socket === socket && !connection.closed);
  }

  /** A pilot has at most one: joining closes the one before. */
  ofPilot(pilotId: string): Connection | undefined {
    return this.index().byPilot.get(pilotId);
  }

  joined(stream?: Stream): readonly Connection[] {
    const { joined, byStream } = this.index();
    return stream ? (byStream.get(stream) ?? []) : joined;
  }

  /** Closes sockets that have not joined in time, and forgets the closed. */
  sweep(now: number): void {
    for (const connection of this.all) {
      if (!connection.pilot && now >= this.joinDeadline(connection)) {
        const seconds = this.shared.settings.JOIN_DEADLINE_SECONDS;
        connection.close(CloseCode.tryLater, `The join did not finish within ${seconds} s`);
      }
    }
    if (this.all.some(({ closed }) => closed)) this.all = this.all.filter(({ closed }) => !closed);
  }

  nextDeadline(): number {
    return Math.min(...this.unjoined().map((connection) => this.joinDeadline(connection)));
  }

  private index(): Index {
    if (this.indexed?.revision !== this.revision) this.indexed = indexOf(this.all, this.revision);
    return this.indexed;
  }

  private unjoined(): Connection[] {
    return this.all.filter((connection) => !connection.pilot && !connection.closed);
  }

  private joinDeadline(connection: Connection): number {
    return connection.openedAt + this.shared.settings.JOIN_DEADLINE_SECONDS * 1000;
  }
}
