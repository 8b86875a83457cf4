// The relay stream. A frame goes out when a listener has something to learn, not on every tick: it
// holds the commands of the ticks played since their last one, and those that are yet to land.
import type { Game, World } from '../../game/game.ts';
import { hashOf } from '../../match/checksum.ts';
import { toWord } from '../../match/commands.ts';
import { type Change, CONFIRM_SECONDS, sameChange } from '../../match/relay.ts';
import { packMargin, wrapTick } from '../../match/ticks.ts';
import { protocolOf } from '../../protocol/index.ts';
import type { Connection } from '../sockets/connection.ts';
import type { PlayedTick } from './match-runner.ts';

/** A change's offset from its frame's tick must fit an i8. */
const MAX_OFFSET = 127;

export interface RelayState {
  readonly world: World;
  /** When the world's tick was due. */
  readonly dueAt: number;
  readonly now: number;
  readonly upcoming: readonly Change[];
  seatOf(listener: Connection): number | undefined;
}

export class RelayStream {
  private readonly game: Game;
  /** The last tick that each listener has. One who was here before the room woke has `startTick`. */
  private readonly cursors = new WeakMap<Connection, number>();
  private readonly startTick: number;
  /** The commands that some listener has yet to get. */
  private played: Change[] = [];
  private announced: readonly Change[] = [];
  private checkedAt: number;
  /** Something has happened that no client can predict, or may show on a prediction. */
  urgent = false;

  constructor(game: Game, startTick: number) {
    this.game = game;
    this.startTick = startTick;
    this.checkedAt = startTick;
  }

  /** The listener is being sent a keyframe of that tick, and needs a frame to set its clock by. */
  open(listener: Connection, tick: number): void {
    this.cursors.set(listener, tick);
    this.urgent = true;
    this.checkedAt = Number.NEGATIVE_INFINITY;
  }

  note(tick: number, { entry, events }: PlayedTick): void {
    for (const command of entry) {
      this.played.push({ tick, command });
      this.urgent ||= command.type !== 'keys';
    }
    this.urgent ||= events.some(({ type }) => this.game.confirmedEvents?.has(type));
  }

  /** Whether a frame must go before another tick is played, to keep its offsets in range. */
  isFull(tick: number): boolean {
    return tick - (this.played[0]?.tick ?? tick) >= MAX_OFFSET;
  }

  send(listeners: readonly Connection[], state: RelayState): void {
    const { game } = this;
    const { world, upcoming } = state;
    const { tick } = world;
    const news = upcoming.filter(
      (change) => !this.announced.some((old) => sameChange(old, change)),
    );
    const isOwed = (listener: Connection) =>
      this.urgent ||
      listener.input.missedTick ||
      tick - this.cursorOf(listener) >= CONFIRM_SECONDS * game.tickRate ||
      news.some(({ command }) => command.seat !== state.seatOf(listener));
    const owed = listeners.filter(isOwed);
    const checked = owed.length > 0 && tick - this.checkedAt >= game.tickRate;
    if (checked) this.checkedAt = tick;
    this.sendFrames(checked ? listeners : owed, state, checked ? hashOf(game, world) : null);
    this.announced = upcoming;
    this.urgent = false;
    const oldest = Math.min(...listeners.map((listener) => this.cursorOf(listener)));
    this.played = this.played.filter((change) => change.tick > oldest);
  }

  private cursorOf(listener: Connection): number {
    return this.cursors.get(listener) ?? this.startTick;
  }

  private sendFrames(
    listeners: readonly Connection[],
    state: RelayState,
    hash: number | null,
  ): void {
    const { world, upcoming, dueAt, now } = state;
    const { tick } = world;
    const sequence = wrapTick(tick);
    const timestamp = Math.round(dueAt);
    const { encode } = protocolOf(this.game);
    /** Most listeners have the same cursor, and so get the same bytes. */
    let last: { cursor: number; bytes: Uint8Array } | undefined;
    for (const listener of listeners) {
      const cursor = this.cursorOf(listener);
      if (hash !== null || last?.cursor !== cursor) {
        const changes = [...this.played, ...upcoming]
          .filter((change) => change.tick > cursor && change.tick <= tick + MAX_OFFSET)
          .map((change) => ({ offset: change.tick - tick, command: toWord(change.command) }));
        const age = Math.max(0, Math.round(now - dueAt));
        const type = hash === null ? 'Relay' : 'CheckedRelay';
        const margin = hash === null ? 0 : packMargin(listener.input.takeMargin());
        last = {
          cursor,
          bytes: encode({ type, payload: { hash, margin, age, changes }, sequence, timestamp }),
        };
      }
      listener.send(last.bytes);
      this.cursors.set(listener, tick);
      listener.input.missedTick = false;
    }
  }
}
