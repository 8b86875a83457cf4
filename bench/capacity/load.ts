// Clients that change keys at random moments and count what comes. They decode nothing, to stay light.
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { HEARTBEAT_MS } from '../../src/kit/match/relay.ts';
import { seededRandom } from '../../test/sim/clock.ts';
import { JOURNAL } from '../match.ts';
import type { Server } from './contenders.ts';

const OPENING_AT_ONCE = 8;
const CHANGES_PER_SECOND = 4;
/** Matches that end write their results to the database, which runs on the same core. */
const SETTLE_AFTER_LEAVES_MS = 1500;

/** The recorded match's keys for each seat, in order. */
const KEYS = [1, 2, 3, 4].map((seat) =>
  JOURNAL.flat().flatMap((command) =>
    command.type === 'keys' && command.seat === seat ? command.keys : [],
  ),
);

interface Client {
  readonly socket: WebSocket;
  latest: Buffer | null;
  timer?: NodeJS.Timeout;
}

export class Load {
  private readonly server: Server;
  private readonly pilots: number;
  private readonly clients: Client[] = [];
  private readonly random = seededRandom(1);
  private counts = { down: 0, up: 0, ticks: 0 };

  constructor(server: Server, pilots: number) {
    this.server = server;
    this.pilots = pilots;
  }

  async open(rooms: number, settleMs: number): Promise<void> {
    let missing = rooms;
    const opener = async () => {
      while (missing-- > 0) {
        for (const [seat, socket] of (await this.server.openRoom(this.pilots)).entries())
          this.play(socket, seat);
      }
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
    await sleep(settleMs);
  }

  async close(): Promise<void> {
    for (const { socket, timer } of this.clients) {
      clearTimeout(timer);
      socket.removeAllListeners('message').send(this.server.farewell);
      socket.close(1000);
    }
    await sleep(SETTLE_AFTER_LEAVES_MS);
  }

  /** What the average client got and sent, a second. Throws unless every match kept going. */
  async watch(ms: number) {
    this.counts = { down: 0, up: 0, ticks: 0 };
    const before = this.clients.map(({ latest }) => latest);
    const start = performance.now();
    await sleep(ms);
    const seconds = (performance.now() - start) / 1000;
    if (this.clients.some(({ latest }, index) => latest === before[index])) {
      throw new Error('A client heard nothing of its match.');
    }
    const each = (count: number) => count / this.clients.length / seconds;
    const { down, up, ticks } = this.counts;
    return { seconds, down: each(down), up: each(up), tickRate: each(ticks) };
  }

  private play(socket: WebSocket, seat: number): void {
    const { server, random } = this;
    const client: Client = { socket, latest: null };
    this.clients.push(client);
    socket.on('message', (frame: Buffer) => {
      this.counts.down++;
      if (!server.isTick(frame)) return;
      if (client.latest) this.counts.ticks += server.ticksBetween(client.latest, frame);
      client.latest = frame;
    });
    const keys = KEYS[seat] ?? [];
    let turn = Math.floor(random() * keys.length);
    const wait = () => (-Math.log(1 - random()) * 1000) / CHANGES_PER_SECOND;
    /** A pilot with no change for a second says the same keys again, as the real client does. */
    const sendAfter = (ms: number) => {
      client.timer = setTimeout(
        () => {
          const repeats = ms > HEARTBEAT_MS;
          if (!repeats) turn++;
          socket.send(server.input(keys[turn % keys.length] ?? 0, client.latest));
          this.counts.up++;
          sendAfter(repeats ? ms - HEARTBEAT_MS : wait());
        },
        Math.min(ms, HEARTBEAT_MS),
      );
    };
    sendAfter(wait());
  }
}
