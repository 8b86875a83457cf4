import type { ServerMessageBody } from '../src/kit/protocol/index.ts';
import { protocolOf } from '../src/kit/protocol/index.ts';
import { tickMessage } from '../src/kit/room/match/streams.ts';
import { shooter } from '../src/shooter/game.ts';
import { MODES, step } from '../src/shooter/sim/index.ts';
import { SnapshotStream } from '../src/shooter/wire/snapshot.ts';
import { mean, printTable, quantile, sum } from './figures.ts';
import { assertStillPlaying, DESCRIPTION, JOURNAL, openingWorld } from './match.ts';
import { bundled, installColyseus, resultOf } from './programs.ts';

/** For each tick, the size of each message that one listener is sent. */
type Sizes = number[][];

/** A TLS 1.3 record's header, content type and tag. */
const TLS_BYTES = 5 + 1 + 16;
/** IPv4, and TCP with timestamps. */
const PACKET_BYTES = 20 + 32;
const SEGMENT_BYTES = 1500 - PACKET_BYTES;

const framed = (tick: number[]) => sum(tick.map((size) => size + (size < 126 ? 2 : 4)));

function onTheWire(tick: number[]): number {
  const record = framed(tick) + TLS_BYTES;
  return record + PACKET_BYTES * Math.ceil(record / SEGMENT_BYTES);
}

function sizesOf(ruleset: string, snapshots?: SnapshotStream): Sizes {
  const world = openingWorld(ruleset);
  const inputsSent = new Map<number, number>();
  const size = (body: ServerMessageBody) =>
    protocolOf(shooter).encode({
      ...body,
      sequence: world.tick & 0xffff,
      timestamp: Date.UTC(2027, 0),
    }).length;
  const sizes = JOURNAL.map((entry) => {
    const events = step(world, entry);
    if (!snapshots) return [size(tickMessage(shooter, world, { entry, events }, []))];
    for (const { seat } of entry) inputsSent.set(seat, (inputsSent.get(seat) ?? 0) + 1);
    return snapshots.tick(world, events, (seat) => inputsSent.get(seat) ?? 0).map(size);
  });
  assertStillPlaying(world);
  return sizes;
}

export default async function bytes(): Promise<void> {
  installColyseus();
  const colyseus = resultOf<number[]>(bundled('colyseus/sizes.ts')).map((size) => [size]);
  const row = (name: string, sizes: Sizes) => {
    const cells = (cost: (tick: number[]) => number) => {
      const own = mean(sizes.map(cost));
      return [own.toFixed(1), `${((100 * own) / mean(colyseus.map(cost))).toFixed(1)}%`];
    };
    return [name, quantile(sizes.map(sum), 0.99), ...[sum, framed, onTheWire].flatMap(cells)];
  };
  console.log(`${DESCRIPTION}
Overhead is computed: a frame a message, a TLS 1.3 record a tick, IPv4, and no acknowledgements.\n`);
  const costs = ['Mean', 'With WebSocket', 'With TLS and TCP/IP too'];
  printTable(
    ['Bytes a tick to a client', 'p99', ...costs.flatMap((cost) => [cost, 'of Colyseus'])],
    [
      row('Input stream, classic', sizesOf(MODES.classic)),
      row('Input stream, swarm', sizesOf(MODES.swarm)),
      row('Snapshot stream, classic', sizesOf(MODES.classic, new SnapshotStream())),
      row('Colyseus, classic', colyseus),
    ],
  );
}
