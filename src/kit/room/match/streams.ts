// A match on the wire. Each tick is encoded once a stream, and not at all if nobody listens.
import { type GameWorld, SEATS, TICKS_PER_SECOND } from '../../../shooter/sim/index.ts';
import { encodeWorld, hashWorld } from '../../../shooter/wire/keyframe.ts';
import { SnapshotStream } from '../../../shooter/wire/snapshot.ts';
import { toWord } from '../../match/commands.ts';
import { packMargin, wrapTick } from '../../match/ticks.ts';
import { encode, type ServerMessageBody } from '../../protocol/index.ts';
import { KEYFRAME_PART_BYTES } from '../../protocol/messages.ts';
import type { Connection } from '../sockets/connection.ts';
import type { Connections } from '../sockets/connections.ts';
import type { Flying, PlayedTick } from './match-runner.ts';

export function encodeAt(body: ServerMessageBody, tick: number, timestamp: number): Uint8Array {
  return encode({ sequence: wrapTick(tick), timestamp, ...body });
}

/** Encodes each message once, and sends it to every listener. */
export function sendAll(
  listeners: readonly Connection[],
  bodies: readonly ServerMessageBody[],
  tick: number,
  timestamp: number,
): void {
  if (listeners.length === 0) return;
  for (const body of bodies) {
    const bytes = encodeAt(body, tick, timestamp);
    for (const listener of listeners) listener.send(bytes);
  }
}

function keyframeMessages(world: GameWorld): ServerMessageBody[] {
  const whole = encodeWorld(world);
  const count = Math.ceil(whole.length / KEYFRAME_PART_BYTES);
  return Array.from({ length: count }, (_, index) => {
    const bytes = whole.subarray(index * KEYFRAME_PART_BYTES, (index + 1) * KEYFRAME_PART_BYTES);
    return { type: 'Keyframe', payload: { index, count, bytes } };
  });
}

const controlsAt = (flying: readonly Flying[], seat: number) =>
  flying.find((pilot) => pilot.seat === seat)?.controls;

export function tickMessage(
  world: GameWorld,
  { entry }: PlayedTick,
  flying: readonly Flying[],
): ServerMessageBody {
  const commands = entry.map(toWord);
  if (world.tick % TICKS_PER_SECOND !== 0) return { type: 'Tick', payload: { commands } };
  const margins = SEATS.map((seat) => packMargin(controlsAt(flying, seat)?.takeMargin() ?? null));
  return { type: 'CheckedTick', payload: { hash: hashWorld(world), margins, commands } };
}

/** The two streams of one match. */
export class Streams {
  private readonly connections: Connections;
  /** It must see every tick, so it lasts only as long as someone listens. */
  private snapshots: SnapshotStream | null = null;

  constructor(connections: Connections) {
    this.connections = connections;
  }

  /** What a listener needs before it can follow the ticks. */
  opening(connection: Connection, world: GameWorld): ServerMessageBody[] {
    if (connection.stream === 'inputs') return keyframeMessages(world);
    this.snapshots ??= new SnapshotStream();
    return this.snapshots.initialMessages(world);
  }

  /** `dueAt` is the tick's place on the room's schedule, which clients set their clocks by. */
  send(world: GameWorld, played: PlayedTick, flying: readonly Flying[], dueAt: number): void {
    const followers = this.connections.joined('inputs');
    if (followers.length > 0) {
      sendAll(followers, [tickMessage(world, played, flying)], world.tick, dueAt);
    }
    const thin = this.connections.joined('snapshots');
    this.snapshots = thin.length > 0 ? (this.snapshots ?? new SnapshotStream()) : null;
    if (this.snapshots) {
      const lastInput = (seat: number) => controlsAt(flying, seat)?.lastInputSequence ?? 0;
      sendAll(thin, this.snapshots.tick(world, played.events, lastInput), world.tick, dueAt);
    }
  }
}
