// A pilot in a room, through the client that the page uses, with a note of when things arrive.
import type { Stream } from '../../api/rooms.ts';
import { RoomClient } from '../../client/index.ts';
import { unwrapTick } from '../../match/ticks.ts';
import { type Message, ProtocolError, protocolOf } from '../../protocol/index.ts';
import { isFromServer } from '../../protocol/messages.ts';
import { OTHER_GAME } from './advice.ts';
import { allOf, type Exam } from './exam.ts';
import { Problem } from './findings.ts';
import { WatchedLink } from './link.ts';

const TICKS = new Set<Message['type']>(['Tick', 'CheckedTick', 'Relay', 'CheckedRelay']);

export interface Arrival {
  readonly tick: number;
  readonly at: number;
}

export class Seat {
  readonly link: WatchedLink;
  readonly client: RoomClient;
  /** Each frame that took the match further. */
  readonly arrivals: Arrival[] = [];
  /** When each countdown ended. A match that runs well has one. */
  readonly starts: number[] = [];
  matchId = '';
  private ackedAt = 0;
  private readonly exam: Exam;
  private readonly stream: Stream;

  constructor(exam: Exam, code: string, token: string, stream: Stream) {
    this.exam = exam;
    this.stream = stream;
    this.link = new WatchedLink(exam, {
      // With no keyframe to predict from, the client sends plain inputs, as a thin one does.
      path: (asked) => asked.replace(/(?<=stream=)\w+/, stream),
      frame: (data) => this.note(data),
    });
    const followed = stream === 'relay' ? stream : 'inputs';
    const options = { code, token, skin: 1, stream: followed } as const;
    this.client = new RoomClient(exam.game, this.link.ports, options);
    exam.made.clients.push(this.client);
  }

  get view() {
    return this.client.view;
  }

  async until(what: string, condition: () => unknown): Promise<void> {
    await this.link.until(what, condition).catch((error) => {
      if (this.view.status.state !== 'outdated') throw error;
      throw new Problem('The room plays rules that this command does not have.', OTHER_GAME);
    });
  }

  /** Only outside a match, where the client sends no heartbeat of its own. */
  async roundTrip(): Promise<number> {
    const sentAt = performance.now();
    this.client.send({ type: 'HeartBeat', payload: {} });
    await this.until('the room to answer', () => this.ackedAt > sentAt);
    return this.ackedAt - sentAt;
  }

  private note(data: Uint8Array | string): void {
    if (typeof data === 'string') return;
    try {
      const message = protocolOf(this.exam.game).decode(data);
      const isKits = isFromServer(message);
      if (isKits) this.noteNews(message);
      // The snapshot stream's messages are the game's own.
      const isTick = isKits ? TICKS.has(message.type) : true;
      if (isTick && isKits !== (this.stream === 'snapshots')) this.noteTick(message.sequence);
    } catch (error) {
      // The client deals with a frame that cannot be read.
      if (!(error instanceof ProtocolError)) throw error;
    }
  }

  private noteNews({ type, payload }: Message): void {
    if (type === 'HeartBeatAck') this.ackedAt = performance.now();
    if (type === 'GameStarting' && payload.seconds === 0) this.starts.push(performance.now());
    if (type === 'RoomState' && payload.matchId) {
      this.matchId = payload.matchId;
      this.exam.made.matches.add(payload.matchId);
    }
  }

  private noteTick(sequence: number): void {
    const latest = this.arrivals.at(-1)?.tick ?? 0;
    const tick = unwrapTick(sequence, latest);
    if (this.starts.length > 0 && tick > latest)
      this.arrivals.push({ tick, at: performance.now() });
  }
}

/** Seats every pilot but the first. The host is first in the list. */
export async function seatCrew(
  exam: Exam,
  code: string,
  stream: Stream,
): Promise<[Seat, ...Seat[]]> {
  async function seat(token: string): Promise<Seat> {
    const joining = new Seat(exam, code, token, stream);
    await joining.until('a seat', () => joining.view.room);
    if (joining.view.seat > 0) return joining;
    throw new Problem('The room has fewer seats than the game should.', OTHER_GAME);
  }
  const [, first = '', ...rest] = exam.made.pilots.map(({ token }) => token);
  const host = await seat(first);
  return [host, ...(await allOf(rest.map(seat)))];
}
