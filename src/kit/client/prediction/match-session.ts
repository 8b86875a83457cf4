import { clamp } from '../../clamp.ts';
import { Writer } from '../../codec/bytes.ts';
import { type Game, tickMs, type World, type WorldEvent } from '../../game/game.ts';
import { hashOf, MAX_KEYFRAME_BYTES } from '../../match/checksum.ts';
import { toCommand } from '../../match/commands.ts';
import { CONFIRM_SECONDS, HEARTBEAT_MS } from '../../match/relay.ts';
import { unpackMargin, unwrapTick, wrapTick } from '../../match/ticks.ts';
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
/** A message arrives a little before the tick that it is stamped for, so a question waits this long. */
const ASK_AFTER_MS = 50;
const ASK_AGAIN_MS = 100;
/** A message may reach the room this long before its tick. */
const LEAD_SECONDS = 0.25;
/** Relay frames time the way back only once a second, so each counts for more. */
const RELAY_WEIGHT = 0.3;

type RelayMessage = Extract<ServerMessage, { type: 'Relay' | 'CheckedRelay' }>;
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
  private sentAt = 0;
  /** On the relay stream: the tick on which we first sent something that the room must answer. */
  private unansweredAt = Number.POSITIVE_INFINITY;
  /** Whether frames come only when there is news. A room may send ticks instead. */
  relayed: boolean;

  constructor(game: Game<W, E>, seat: number, relayed: boolean, send: MatchSession<W, E>['send']) {
    this.relayed = relayed;
    this.game = game;
    this.clock = new TickClock(tickMs(game));
    this.seat = seat;
    this.send = send;
  }

  get confirmed(): W | null {
    return this.predictor?.confirmed ?? null;
  }

  get predicted(): W | null {
    return this.predictor?.predicted ?? null;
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
    this.relayed = false;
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

    const { hash, margins } = message.payload;
    this.check(confirmed, hash, margins[this.seat - 1], message.timestamp, now);
  }

  receiveRelay(message: RelayMessage, now: number): void {
    const { predictor, clock } = this;
    if (!predictor) return;
    const { confirmed } = predictor;
    const final = unwrapTick(message.sequence, confirmed.tick);
    const changes = message.payload.changes.map(({ offset, command }) => ({
      tick: final + offset,
      command: toCommand(this.game, command),
    }));
    if (final < confirmed.tick || changes.some(({ tick }) => tick <= confirmed.tick)) {
      this.resynchronise(now);
      return;
    }
    for (let tick = confirmed.tick + 1; tick <= final; tick++) {
      predictor.confirm(changes.flatMap((change) => (change.tick === tick ? change.command : [])));
    }
    const position = clock.position(now) ?? 0;
    clock.schedule(final, message.timestamp);
    // A stall has put the ticks off, and the room has dropped the stamps of our keys.
    if ((clock.position(now) ?? position) < position - 1) predictor.hold(this.sent.keys);
    predictor.announce(changes.filter(({ tick }) => tick > final));
    this.unansweredAt = Number.POSITIVE_INFINITY;
    this.stats.rollbacks = predictor.rollbacks;
    if (message.type === 'Relay') return;

    const { hash, margin, age } = message.payload;
    clock.heard(message.timestamp + age, now, RELAY_WEIGHT);
    this.check(confirmed, hash, this.seat ? margin : undefined, message.timestamp + age, now);
  }

  /** Whether we foresee something that only the room may declare, and should wake it to say so. */
  awaitsWord(now: number): boolean {
    const tick = this.relayed ? this.predictor?.awaitedTick : undefined;
    if (tick === undefined || now - this.sentAt < ASK_AGAIN_MS) return false;
    return (this.position(now) ?? 0) >= tick + ASK_AFTER_MS / tickMs(this.game);
  }

  /** Ticks begin: the room's world stands at its time `at`. */
  start(at: number): void {
    if (this.predictor) this.clock.schedule(this.predictor.confirmed.tick, at);
  }

  /** Ticks have stopped, and the room has dropped whatever keys were on their way. */
  halt(): void {
    this.clock.stop();
    this.unansweredAt = Number.POSITIVE_INFINITY;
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
    this.sentAt = now;

    const position = this.position(now);
    const arrival = this.clock.arrival(now);
    if (position === null || arrival === null) {
      this.predictor?.hold(keys);
      this.send({ type: 'PlayerInput', payload: { keys, inputSequence: 0 } });
    } else {
      const tick = Math.floor(position) + 1;
      this.predictor?.press(tick, keys);
      const owed =
        tick - (this.confirmed?.tick ?? tick) >
        (CONFIRM_SECONDS + LEAD_SECONDS) * this.game.tickRate + 1;
      if (owed) this.unansweredAt = Math.min(this.unansweredAt, tick);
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
      stalled: position >= this.horizon(confirmed.tick),
      relayed: this.relayed,
      roundTrip: this.clock.roundTrip,
      overloaded: now - this.slowAt < OVERLOAD_MS,
    };
  }

  private position(now: number): number | null {
    const position = this.clock.position(now);
    const confirmed = this.predictor?.confirmed.tick;
    if (position === null || confirmed === undefined) return null;
    return clamp(position, confirmed, this.horizon(confirmed));
  }

  /** The last tick worth predicting. On the relay stream silence means no news, until a frame is owed. */
  private horizon(confirmed: number): number {
    const quiet = Math.ceil((CONFIRM_SECONDS + (1.1 * HEARTBEAT_MS) / 1000) * this.game.tickRate);
    const owedAt = this.relayed ? Math.min(this.unansweredAt, confirmed + quiet) : confirmed;
    return owedAt + maxPredictedTicks(this.game);
  }

  private check(
    confirmed: W,
    hash: number,
    margin: number | undefined,
    sentAt: number,
    now: number,
  ): void {
    if (hashOf(this.game, confirmed) !== hash) this.resynchronise(now);
    if (margin === undefined) {
      // A spectator has no keys to deliver, and runs level with the frames as they arrive.
      this.clock.measure(now, sentAt);
    } else {
      this.stats.margin = unpackMargin(margin);
      this.clock.report(this.stats.margin);
    }
  }

  private resynchronise(now: number): void {
    if (now - this.askedAt < KEYFRAME_PATIENCE_MS) return;
    this.askedAt = now;
    this.stats.desyncs++;
    this.send({ type: 'KeyframeRequest', payload: {} });
  }
}
