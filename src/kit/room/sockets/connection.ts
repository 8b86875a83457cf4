import * as z from 'zod';
import { STREAMS, type Stream } from '../../api/rooms.ts';
import type { MessageBody } from '../../codec/codec.ts';
import type { Header } from '../../protocol/framing.ts';
import { CloseCode } from '../../protocol/index.ts';
import type { Pilot, Socket } from '../state/ports.ts';
import { type Member, member } from '../state/record.ts';
import type { RoomSettings } from '../state/settings.ts';
import { type Allowance, newAllowance } from './allowance.ts';
import { InputBuffer } from './input-buffer.ts';

/** What a socket carries through hibernation. */
export const attachment = z.object({
  version: z.literal(1),
  stream: z.enum(STREAMS),
  details: z.boolean().default(false),
  loading: z.boolean().default(false),
  watch: z.boolean().default(false),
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
  | { readonly is: 'joining'; readonly waiting: (MessageBody & Header)[] }
  | { readonly is: 'joined'; readonly member: Member }
  | { readonly is: 'closed' };

/** The attachment's `heardAt` may lag by this much, to spare a write for every input. */
const HEARD_PRECISION_MS = 2000;

/** What a room's connections have in common. */
export interface Shared {
  readonly settings: RoomSettings;
  buttons: number | undefined;
  onChange(): void;
}

/** One socket, as the room sees it. */
export class Connection {
  readonly socket: Socket;
  stream: Stream;
  readonly address: string;
  readonly openedAt: number;
  readonly input: InputBuffer;
  readonly wantsDetails: boolean;
  /** It is given no seat until it asks for one. */
  readonly watch: boolean;
  allowance: Allowance;
  /** Messages past the rate limit that have yet to be judged, and when the first came. */
  excess: { count: number; since: number } | null = null;
  /** The latest long gap between two messages. */
  silence = { ms: 0, endedAt: 0 };
  /** The pilot cannot see the field yet. */
  loading: boolean;
  /** It is sent RoomState after this event, even if nothing has changed. */
  owedState = false;
  state: State;
  heardAt: number;
  private attachedHeardAt: number;
  private readonly maxBacklog: number;
  private readonly onChange: () => void;

  constructor(socket: Socket, saved: Attachment, { settings, buttons, onChange }: Shared) {
    this.socket = socket;
    this.onChange = onChange;
    this.input = new InputBuffer(buttons);
    // A client that asks for the relay stream can follow the input stream too.
    this.stream = saved.stream === 'relay' && settings.ALWAYS_AWAKE ? 'inputs' : saved.stream;
    this.address = saved.address;
    this.openedAt = saved.openedAt;
    this.heardAt = saved.heardAt;
    this.attachedHeardAt = saved.heardAt;
    this.state = saved.member ? { is: 'joined', member: saved.member } : { is: 'new' };
    this.maxBacklog = settings.MAX_BACKLOG_BYTES;
    this.wantsDetails = saved.details;
    this.loading = saved.loading;
    this.watch = saved.watch;
    this.allowance = newAllowance(settings);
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
    this.onChange();
  }

  setLoading(loading: boolean): void {
    if (this.loading === loading) return;
    this.loading = loading;
    this.save();
    this.onChange();
  }

  /** From the relay stream to the input stream, for as long as the socket lasts. */
  followTicks(): void {
    this.stream = 'inputs';
    this.save();
    this.onChange();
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
    this.onChange();
  }

  save(): void {
    const { stream, wantsDetails: details, loading, address, openedAt, heardAt, member } = this;
    this.attachedHeardAt = heardAt;
    this.socket.attach({
      version: 1,
      stream,
      details,
      loading,
      watch: this.watch,
      address,
      openedAt,
      heardAt,
      member,
    } satisfies Attachment);
  }
}
