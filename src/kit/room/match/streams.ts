// A match on the wire. Each tick is encoded once a stream, and not at all if nobody listens.
import type { MessageBody } from '../../codec/codec.ts';
import { type Game, seatNumbers, type World } from '../../game/game.ts';
import type { HostedGame, SnapshotStream } from '../../game/hosted-game.ts';
import { hashOf } from '../../match/checksum.ts';
import { toWord } from '../../match/commands.ts';
import { isTooBusyToRelay } from '../../match/relay.ts';
import { packMargin, wrapTick } from '../../match/ticks.ts';
import { protocolOf, type ServerMessageBody } from '../../protocol/index.ts';
import { KEYFRAME_PART_BYTES } from '../../protocol/messages.ts';
import type { Connection } from '../sockets/connection.ts';
import type { Connections } from '../sockets/connections.ts';
import type { ActiveSeat, MatchRunner, PlayedTick } from './match-runner.ts';
import { RelayStream } from './relay-stream.ts';

/** Encodes each message once, and sends it to every listener. */
export function sendAll(
  game: Game,
  listeners: readonly Connection[],
  bodies: readonly MessageBody[],
  tick: number,
  timestamp: number,
): void {
  if (listeners.length === 0) return;
  for (const body of bodies) {
    const bytes = protocolOf(game).encode({
      sequence: wrapTick(tick),
      timestamp: Math.round(timestamp),
      ...body,
    });
    for (const listener of listeners) listener.send(bytes);
  }
}

function keyframeMessages(whole: Uint8Array): ServerMessageBody[] {
  const count = Math.ceil(whole.length / KEYFRAME_PART_BYTES);
  return Array.from({ length: count }, (_, index) => {
    const bytes = whole.subarray(index * KEYFRAME_PART_BYTES, (index + 1) * KEYFRAME_PART_BYTES);
    return { type: 'Keyframe', payload: { index, count, bytes } };
  });
}

const inputAt = (active: readonly ActiveSeat[], seat: number) =>
  active.find((pilot) => pilot.seat === seat)?.input;

export function tickMessage(
  game: Game,
  world: World,
  { entry }: PlayedTick,
  active: readonly ActiveSeat[],
): ServerMessageBody {
  const commands = entry.map(toWord);
  if (world.tick % game.tickRate !== 0) return { type: 'Tick', payload: { commands } };
  const margins = seatNumbers(game).map((seat) =>
    packMargin(inputAt(active, seat)?.takeMargin() ?? null),
  );
  return { type: 'CheckedTick', payload: { hash: hashOf(game, world), margins, commands } };
}

/** The three streams of one match. */
export class Streams {
  readonly relay: RelayStream;
  private readonly game: HostedGame;
  private readonly connections: Connections;
  private readonly runner: MatchRunner;
  private readonly seated: () => number;
  /** It must see every tick, so it lasts only as long as someone listens. */
  private snapshots: SnapshotStream | undefined;

  constructor(
    game: HostedGame,
    connections: Connections,
    runner: MatchRunner,
    seated: () => number,
  ) {
    this.seated = seated;
    this.relay = new RelayStream(game, runner.world.tick);
    this.runner = runner;
    this.game = game;
    this.connections = connections;
  }

  /** What a listener needs before it can follow the ticks. */
  opening(connection: Connection, world: World): MessageBody[] {
    return this.runner.attempt(() => this.firstMessages(connection, world)) ?? [];
  }

  private firstMessages(connection: Connection, world: World): MessageBody[] {
    if (connection.stream === 'relay' && isTooBusyToRelay(this.game, this.seated())) {
      connection.followTicks();
    }
    if (connection.stream === 'relay') this.relay.open(connection, world.tick);
    if (connection.stream !== 'snapshots') return keyframeMessages(this.game.encode(world));
    this.snapshots ??= this.game.snapshots?.open();
    return this.snapshots?.initialMessages(world) ?? [];
  }

  /** `dueAt` is the tick's place on the room's schedule, which clients set their clocks by. */
  send(world: World, played: PlayedTick, active: readonly ActiveSeat[], dueAt: number): void {
    const { game } = this;
    this.relay.note(world.tick, played);
    const followers = this.connections.joined('inputs');
    if (followers.length > 0) {
      // The relay stream reports the margins of its own listeners.
      const theirs = active.filter(({ input }) => followers.some((each) => each.input === input));
      sendAll(game, followers, [tickMessage(game, world, played, theirs)], world.tick, dueAt);
    }
    const thin = this.connections.joined('snapshots');
    this.snapshots = thin.length > 0 ? (this.snapshots ?? game.snapshots?.open()) : undefined;
    if (this.snapshots) {
      const lastInput = (seat: number) => inputAt(active, seat)?.lastInputSequence ?? 0;
      sendAll(game, thin, this.snapshots.tick(world, played.events, lastInput), world.tick, dueAt);
    }
  }
}
