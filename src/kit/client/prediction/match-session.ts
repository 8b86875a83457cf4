import { clamp } from '../../clamp.ts';
import { Writer } from '../../codec/bytes.ts';
import { type Game, tickMs, type World, type WorldEvent } from '../../game/game.ts';
import { hashOf, MAX_KEYFRAME_BYTES } from '../../match/checksum.ts';
import { toCommand } from '../../match/commands.ts';
import { unpackMargin, wrapTick } from '../../match/ticks.ts';
import {
  type ClientMessageBody,
  type Payload,
  ProtocolError,
  type ServerMessage,
} from '../../protocol/index.ts';
import type { Frame } from '../frame.ts';
import { TickClock } from './clock.ts';
import { maxPredictedTicks, Predictor } from './predictor.ts';

/** This keeps a shaken stick under the room's rate limit. A third change waits for the next call. */
const MAX_INPUTS_PER_SLICE = 2;
const SLICE_MS = 50;
const KEYFRAME_PATIENCE_MS = 2500;
/** Ticks wait unread during a frame this long, which uses up much of the prediction. */
const SLOW_FRAME_MS = 200;
/** How long a slow frame takes the blame, while the ticks behind it are read. */
const OVERLOAD_MS = 1000;

type TickMessage = Extract<ServerMessage, { type: 'Tick' | 'CheckedTick' }>;

/** Figures for a network overlay. */
export interface NetworkStats {
  /** How many ticks the picture is ahead of the room's last word. */
  ahead: number;
  /** How early our tightest input of the last second reached the room, in ms. */
  margin: number | null;
  rollbacks: number;
  /** Times that our world differed from the room's. */
  desyncs: number;
}

/** One connection's part in a match: following the input stream, and timing our keys into it. */
export class MatchSession<W extends World, E extends WorldEvent> {
  readonly clock: TickClock;
  readonly stats: NetworkStats = { ahead: 0, margin: null, rollbacks: 0, desyncs: 0 };
  private readonly seat: number;
  private readonly send: (body: ClientMessageBody, timestamp?: number) => void;
  private readonly game: Game<W, E>;
  private readonly keyframe = new Writer();
  private predictor: Predictor<W, E> | null = null;
  private askedAt = Number.NEGATIVE_INFINITY;
  private drawnAt = Number.POSITIVE_INFINITY;
  private slowAt = Number.NEGATIVE_INFINITY;
  private sent = { keys: 0, slice: 0, count: 0 };

  constructor(game: Game<W, E>, seat: number, send: MatchSession<W, E>['send']) {
    this.game = game;
    this.clock = new TickClock(tickMs(game));
    this.seat = seat;
    this.send = send;
  }

  get confirmed(): W | null {
    return this.predictor?.confirmed ?? null;
  }

  receiveKeyframe({ index, count, bytes }: Payload<'Keyframe'>): void {
    if (index === 0) this.keyframe.length = 0;
    this.keyframe.append(bytes);
    if (this.keyframe.length > MAX_KEYFRAME_BYTES)
      throw new ProtocolError('a keyframe is too large');
    if (index + 1 < count) return;
    this.predictor = new Predictor(
      this.game,
      this.game.decode(this.keyframe.take()),
      this.seat,
      this.sent.keys,
    );
  }

  receiveTick(message: TickMessage, now: number): void {
    const { predictor, clock } = this;
    if (!predictor) return;
    const { confirmed } = predictor;
    if (message.sequence !== wrapTick(confirmed.tick + 1)) {
      this.resynchronise(now);
      return;
    }
    predictor.confirm(message.payload.commands.map((word) => toCommand(this.game, word)));
    clock.schedule(confirmed.tick, message.timestamp);
    clock.heard(message.timestamp, now);
    this.stats.rollbacks = predictor.rollbacks;
    if (message.type === 'Tick') return;

    if (hashOf(this.game, confirmed) !== message.payload.hash) this.resynchronise(now);
    const margin = message.payload.margins[this.seat - 1];
    if (margin === undefined) {
      // A spectator has no keys to deliver, and runs level with the ticks as they arrive.
      clock.measure(now, message.timestamp);
    } else {
      this.stats.margin = unpackMargin(margin);
      clock.report(this.stats.margin);
    }
  }

  /** Ticks begin: the room's world stands at its time `at`. */
  start(at: number): void {
    if (this.predictor) this.clock.schedule(this.predictor.confirmed.tick, at);
  }

  /** Ticks have stopped, and the room has dropped whatever keys were on their way. */
  halt(): void {
    this.clock.stop();
    this.predictor?.hold(this.sent.keys);
  }

  end(): void {
    this.halt();
    this.predictor = null;
    this.drawnAt = Number.POSITIVE_INFINITY;
  }

  /** Tells the room of `keys` if they are news, or regardless with `repeat`. */
  sendKeys(keys: number, now: number, repeat: boolean): void {
    if (keys === this.sent.keys && !repeat) return;
    const slice = Math.floor(now / SLICE_MS);
    const count = slice === this.sent.slice ? this.sent.count + 1 : 1;
    if (count > MAX_INPUTS_PER_SLICE) return;
    this.sent = { keys, slice, count };

    const position = this.position(now);
    const arrival = this.clock.arrival(now);
    if (position === null || arrival === null) {
      this.predictor?.hold(keys);
      this.send({ type: 'PlayerInput', payload: { keys, inputSequence: 0 } });
    } else {
      const tick = Math.floor(position) + 1;
      this.predictor?.press(tick, keys);
      this.send({ type: 'TimedInput', payload: { keys, tick: wrapTick(tick) } }, arrival);
    }
  }

  frame(now: number): Frame<W, E> | null {
    const { predictor, seat } = this;
    if (!predictor) return null;
    if (now - this.drawnAt >= SLOW_FRAME_MS) this.slowAt = now;
    this.drawnAt = now;
    const { confirmed } = predictor;
    const running = this.position(now);
    const position = running ?? confirmed.tick;
    const tick = Math.floor(position);
    const worlds =
      running === null ? { previous: confirmed, next: confirmed } : predictor.predict(tick);
    this.stats.ahead = position - confirmed.tick;
    return {
      ...worlds,
      confirmed,
      alpha: position - tick,
      seat,
      events: predictor.events.take(),
      stalled: this.stats.ahead >= maxPredictedTicks(this.game),
      overloaded: now - this.slowAt < OVERLOAD_MS,
    };
  }

  private position(now: number): number | null {
    const position = this.clock.position(now);
    const confirmed = this.predictor?.confirmed.tick;
    if (position === null || confirmed === undefined) return null;
    return clamp(position, confirmed, confirmed + maxPredictedTicks(this.game));
  }

  private resynchronise(now: number): void {
    if (now - this.askedAt < KEYFRAME_PATIENCE_MS) return;
    this.askedAt = now;
    this.stats.desyncs++;
    this.send({ type: 'KeyframeRequest', payload: {} });
  }
}
