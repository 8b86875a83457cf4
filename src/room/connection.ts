import * as z from 'zod';
import { Bucket } from '../api/bucket.ts';
import { STREAMS, type Stream } from '../api/rooms.ts';
import { type ClientMessage, CloseCode } from '../protocol/index.ts';
import { Controls } from './controls.ts';
import type { Pilot, Socket } from './ports.ts';
import { type Member, member } from './record.ts';
import type { RoomSettings } from './settings.ts';

/** What a socket carries through hibernation. */
export const attachment = z.object({
  version: z.literal(1),
  stream: z.enum(STREAMS),
  /** A hash of the address that it came from. */
  address: z.string().default(''),
  openedAt: z.number(),
  heardAt: z.number(),
  /** Null until the socket has joined. */
  member: member.nullable(),
});
type Attachment = z.infer<typeof attachment>;

type State =
  | { readonly is: 'new' }
  /** JoinGame is being checked, and what follows it waits its turn. */
  | { readonly is: 'joining'; readonly waiting: ClientMessage[] }
  | { readonly is: 'joined'; readonly member: Member }
  | { readonly is: 'closed' };

/** The attachment's `heardAt` may lag by this much, to spare a write for every input. */
const HEARD_PRECISION_MS = 2000;
/** A stalled link delivers seconds of messages at once, and that is not a flood. */
const PILOT_BURST_SECONDS = 3;
const OTHER_BURST_SECONDS = 10;
const QUERY_BURST = 5;
const KEYFRAME_BURST = 3;
const TALK_BURST = 8;
const CHANGES_BURST = 30;

/** One socket, as the room sees it. */
export class Connection {
  readonly socket: Socket;
  readonly stream: Stream;
  readonly address: string;
  readonly openedAt: number;
  readonly controls = new Controls();
  readonly allowance: Record<
    'pilot' | 'other' | 'queries' | 'keyframes' | 'talk' | 'changes',
    Bucket
  >;
  state: State;
  heardAt: number;
  private attachedHeardAt: number;
  private readonly maxBacklog: number;

  constructor(socket: Socket, saved: Attachment, settings: RoomSettings) {
    this.socket = socket;
    this.stream = saved.stream;
    this.address = saved.address;
    this.openedAt = saved.openedAt;
    this.heardAt = saved.heardAt;
    this.attachedHeardAt = saved.heardAt;
    this.state = saved.member ? { is: 'joined', member: saved.member } : { is: 'new' };
    this.maxBacklog = settings.MAX_BACKLOG_BYTES;
    const { PILOT_MESSAGES_PER_SECOND: pilotRate, OTHER_MESSAGES_PER_SECOND: otherRate } = settings;
    this.allowance = {
      pilot: new Bucket(pilotRate, pilotRate * PILOT_BURST_SECONDS),
      other: new Bucket(otherRate, otherRate * OTHER_BURST_SECONDS),
      queries: new Bucket(1 / settings.QUERY_INTERVAL_SECONDS, QUERY_BURST),
      talk: new Bucket(1 / settings.CHAT_INTERVAL_SECONDS, TALK_BURST),
      changes: new Bucket(settings.CHANGES_PER_SECOND, CHANGES_BURST),
      keyframes: new Bucket(1 / settings.KEYFRAME_INTERVAL_SECONDS, KEYFRAME_BURST),
    };
  }

  get member(): Member | null {
    return this.state.is === 'joined' ? this.state.member : null;
  }

  get pilot(): Pilot | null {
    return this.member?.pilot ?? null;
  }

  get closed(): boolean {
    return this.state.is === 'closed';
  }

  heard(now: number): void {
    this.heardAt = now;
    if (now - this.attachedHeardAt >= HEARD_PRECISION_MS) this.save();
  }

  join(member: Member): void {
    this.state = { is: 'joined', member };
    this.save();
  }

  send(bytes: Uint8Array): void {
    if (this.closed) return;
    if (this.socket.backlog() > this.maxBacklog) {
      this.close(CloseCode.slowReader, 'Your connection fell too far behind');
    } else {
      this.socket.send(bytes);
    }
  }

  close(code: number, reason: string): void {
    if (this.closed) return;
    this.state = { is: 'closed' };
    // A closing socket can still be listed after hibernation, and must not count as anyone.
    this.socket.attach(null);
    this.socket.close(code, reason);
  }

  save(): void {
    const { stream, address, openedAt, heardAt, member } = this;
    this.attachedHeardAt = heardAt;
    this.socket.attach({
      version: 1,
      stream,
      address,
      openedAt,
      heardAt,
      member,
    } satisfies Attachment);
  }
}
