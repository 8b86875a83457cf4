import { step } from '../src/game/index.ts';
import { SnapshotStream } from '../src/match/snapshot.ts';
import { wrapTick } from '../src/match/ticks.ts';
import { encode, type ServerMessageBody } from '../src/protocol/index.ts';
import { tickMessage } from '../src/room/streams.ts';
import { mean, printTable } from './figures.ts';
import { assertStillPlaying, JOURNAL, openingWorld } from './match.ts';

/** What one listener is sent each tick, with the protocol's headers and without WebSocket's. */
export default async function bytes() {
  const world = openingWorld();
  const snapshots = new SnapshotStream();
  const inputsSent = new Map<number, number>();
  const size = (bodies: ServerMessageBody[]) =>
    bodies
      .map((body) => encode({ ...body, sequence: wrapTick(world.tick), timestamp: 0 }).length)
      .reduce((sum, length) => sum + length, 0);

  const ticks = JOURNAL.map((entry) => {
    const events = step(world, entry);
    for (const { seat } of entry) inputsSent.set(seat, (inputsSent.get(seat) ?? 0) + 1);
    return {
      inputs: size([tickMessage(world, { entry, events }, [])]),
      snapshots: size(snapshots.tick(world, events, (seat) => inputsSent.get(seat) ?? 0)),
    };
  });
  assertStillPlaying(world);
  printTable(
    ['Stream', 'Bytes a tick'],
    [
      ['Inputs', mean(ticks.map((tick) => tick.inputs)).toFixed(1)],
      ['Snapshots', mean(ticks.map((tick) => tick.snapshots)).toFixed(1)],
    ],
  );
}
