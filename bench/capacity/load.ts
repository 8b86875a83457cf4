// Clients that replay the recorded keys and note when ticks come. They decode nothing, to stay light.
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { TICK_MS } from '../../src/shooter/sim/index.ts';
import { JOURNAL } from '../match.ts';
import type { Contender } from './contenders.ts';

const OPENING_AT_ONCE = 8;
/** Each room starts this much further into the recording. */
const ROOM_STRIDE_TICKS = 97;

interface Client {
  readonly socket: WebSocket;
  latest: Buffer | null;
  heardAt: number;
}

export class Load {
  private readonly contender: Contender;
  private readonly signal: AbortSignal;
  private readonly rooms: { clients: Client[]; timer: NodeJS.Timeout }[] = [];
  private gaps: number[] = [];

  /** Once `signal` aborts, no more rooms open and every wait throws. */
  constructor(contender: Contender, signal: AbortSignal) {
    this.contender = contender;
    this.signal = signal;
  }

  get size(): number {
    return this.rooms.length;
  }

  /** Resolves once there are that many rooms, and every client has had a tick. */
  async resize(count: number): Promise<void> {
    this.shrink(count);
    let missing = count - this.rooms.length;
    const opener = async () => {
      while (missing-- > 0) {
        const sockets = await this.contender.openRoom();
        this.signal.throwIfAborted();
        this.play(sockets);
      }
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
    while (this.clients().some(({ latest }) => !latest)) await this.wait(TICK_MS);
  }

  shrink(count: number): void {
    for (const { clients, timer } of this.rooms.splice(count)) {
      clearInterval(timer);
      for (const { socket } of clients) {
        socket.removeAllListeners('message').send(this.contender.farewell);
        socket.close(1000);
      }
    }
  }

  /** The gaps between ticks, at every client, and the ticks a second of the average one. */
  async watch(ms: number): Promise<{ gaps: number[]; rate: number }> {
    this.gaps = [];
    const start = performance.now();
    await this.wait(ms);
    const end = performance.now();
    const clients = this.clients();
    // A client that heard nothing adds no gap, and must not pass unnoticed.
    const silent = clients.some(({ heardAt }) => heardAt < start);
    const rate = (1000 * this.gaps.length) / clients.length / (end - start);
    return { gaps: silent ? [end - start] : this.gaps, rate };
  }

  wait(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  private clients(): Client[] {
    return this.rooms.flatMap(({ clients }) => clients);
  }

  private play(sockets: WebSocket[]): void {
    const clients = sockets.map((socket) => this.listen(socket));
    let tick = this.rooms.length * ROOM_STRIDE_TICKS;
    const timer = setInterval(() => {
      for (const command of JOURNAL[tick++ % JOURNAL.length] ?? []) {
        const client = clients[command.seat - 1];
        if (command.type !== 'keys' || !client?.latest) continue;
        client.socket.send(this.contender.input(command.keys, client.latest));
      }
    }, TICK_MS);
    this.rooms.push({ clients, timer });
  }

  private listen(socket: WebSocket): Client {
    const client: Client = { socket, latest: null, heardAt: 0 };
    socket.on('message', (frame: Buffer) => {
      if (!this.contender.isTick(frame)) return;
      const now = performance.now();
      if (client.latest) this.gaps.push(now - client.heardAt);
      client.latest = frame;
      client.heardAt = now;
    });
    return client;
  }
}
