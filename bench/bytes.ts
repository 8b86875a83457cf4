import type { ServerMessageBody } from '../src/kit/protocol/index.ts';
import { protocolOf } from '../src/kit/protocol/index.ts';
import { tickMessage } from '../src/kit/room/match/streams.ts';
import { shooter } from '../src/shooter/game.ts';
import { MODES, step, TICKS_PER_SECOND } from '../src/shooter/sim/index.ts';
import { SnapshotStream } from '../src/shooter/wire/snapshot.ts';
import { measureTraffic } from '../test/sim/traffic.ts';
import { mean, printTable, quantile, sum } from './figures.ts';
import { assertStillPlaying, DESCRIPTION, JOURNAL, journalOf, openingWorld } from './match.ts';
import { framed, onTheWire } from './on-the-wire.ts';
import { bundled, installColyseus, resultOf } from './programs.ts';

/** For each tick, the size of each message that one listener is sent. */
type Sizes = number[][];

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

/** Real clients press the recorded keys, each at a random moment of its tick. */
async function printTraffic(): Promise<void> {
  const rows = [];
  for (const [pilots, changes] of [
    [4, 4],
    [2, 4],
    [1, 4],
    [1, 2],
  ] as const) {
    const patches = resultOf<number[]>(bundled('colyseus/sizes.ts'), String(pilots));
    const colyseus = TICKS_PER_SECOND * mean(patches.map((size) => onTheWire([size])));
    for (const stream of ['inputs', 'relay']) {
      const traffic = await measureTraffic(journalOf(pilots, changes), pilots, stream);
      const bytes = traffic.bytesDown((size) => onTheWire([size]));
      const frames = [traffic.framesDown, traffic.framesUp].map((rate) => rate.toFixed(1));
      rows.push([
        pilots,
        changes,
        stream,
        ...frames,
        bytes.toFixed(0),
        `1/${(colyseus / bytes).toFixed(1)}`,
      ]);
    }
  }
  printTable(
    [
      'Pilots',
      'Key changes a second',
      'Stream',
      'Frames down',
      'Up',
      'Bytes down, with TLS and TCP/IP',
      'Of Colyseus',
    ],
    rows,
  );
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
      row('Input stream, expedition', sizesOf(MODES.expedition)),
      row('Snapshot stream, classic', sizesOf(MODES.classic, new SnapshotStream())),
      row('Colyseus, classic', colyseus),
    ],
  );
  await printTraffic();
}
