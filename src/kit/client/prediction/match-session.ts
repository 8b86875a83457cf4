import { clamp } from '../../clamp.ts';
import { Writer } from '../../codec/bytes.ts';
import type { Entry } from '../../game/entry.ts';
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
import type { EventFilter } from './event-filter.ts';
import { InputPacer } from './input-pacer.ts';
import { maxPredictedTicks, Predictor } from './predictor.ts';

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

/** Our world, which had gone wrong, and the room's that replaces it. */
export interface Desync<W extends World = World> {
  readonly ours: W;
  readonly theirs: W;
  /** What our `step` or `encode` threw, if that is how it showed. */
  readonly error: string | null;
  /** How many there have been since a hash last agreed. */
  readonly streak: number;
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
  private readonly pacer: InputPacer;
  /** It outlasts keyframes and links, so that neither shows an event again. */
  private events: EventFilter<E> | undefined;
  /** The picture of an ended match, while it has events that nobody has drawn. */
  private lastFrame: Frame<W, E> | null = null;
  /** Set from a desync until its keyframe. After an error the world is half played, and stands still. */
  private desync: { error: string | null } | null = null;
  private streak = 0;
  private keyframeTick = 0;
  /** A keyframe came before the rules that read it, and was dropped with the ticks after it. */
  private missedKeyframe = false;
  onDesync: ((desync: Desync<W>) => void) | undefined;
  private sentAt = 0;
  /** On the relay stream: the tick on which we first sent something that the room must answer. */
  private unansweredAt = Number.POSITIVE_INFINITY;
  /** Whether frames come only when there is news. A room may send ticks instead. */
  relayed: boolean;

  constructor(game: Game<W, E>, seat: number, relayed: boolean, send: MatchSession<W, E>['send']) {
    this.relayed = relayed;
    this.game = game;
    this.clock = new TickClock(tickMs(game));
    this.pacer = new InputPacer(game);
    this.seat = seat;
    this.send = send;
  }

  /** Carries on from the session of the link before. */
  inherit(previous: MatchSession<W, E>): void {
    this.events = previous.events;
    this.stats.desyncs = previous.stats.desyncs;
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
    this.missedKeyframe = this.game.lazyRules?.arrived() === false;
    if (this.missedKeyframe) return;
    const { desync, streak, confirmed: ours } = this;
    const theirs = this.game.decode(this.keyframe.take());
    this.predictor = new Predictor(this.game, theirs, this.seat, this.pacer.sent, this.events);
    this.events = this.predictor.events;
    this.keyframeTick = theirs.tick;
    this.lastFrame = null;
    this.desync = null;
    if (desync && ours) this.onDesync?.({ ours, theirs, error: desync.error, streak });
  }

  askForMissedKeyframe(): void {
    if (!this.missedKeyframe || !this.game.lazyRules?.arrived()) return;
    this.missedKeyframe = false;
    this.send({ type: 'KeyframeRequest', payload: {} });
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
    const entry = message.payload.commands.map((word) => toCommand(this.game, word));
    if (!this.confirm(predictor, entry, now)) return;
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
      const entry = changes.flatMap((change) => (change.tick === tick ? change.command : []));
      if (!this.confirm(predictor, entry, now)) return;
    }
    const position = clock.position(now) ?? 0;
    clock.schedule(final, message.timestamp);
    // A stall has put the ticks off, and the room has dropped the stamps of our keys.
    if ((clock.position(now) ?? position) < position - 1) predictor.hold(this.pacer.sent);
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
    this.predictor?.hold(this.pacer.sent);
  }

  end(): void {
    this.halt();
    const { confirmed, seat } = this;
    // Keyed events are only ever decoration, and a game with keys has its own ending.
    const events = this.game.eventKey ? [] : (this.events?.take() ?? []);
    if (confirmed && events.length > 0) {
      const worlds = { previous: confirmed, next: confirmed, confirmed };
      this.lastFrame = { ...worlds, alpha: 0, seat, events, stalled: false };
    }
    this.predictor = null;
    this.missedKeyframe = false;
    this.events = undefined;
    this.desync = null;
    this.drawnAt = Number.POSITIVE_INFINITY;
  }

  /**
   * Tells the room of `keys` if they are news, or regardless with `repeat`. If some of the news has
   * to wait, this gives the milliseconds after which to call again.
   */
  sendKeys(keys: number, now: number, repeat: boolean): number | null {
    const { pacer } = this;
    pacer.want(keys);
    if (!repeat && pacer.wait(now) === null) return null;
    const position = this.position(now);
    let due = pacer.take(now, position, repeat);
    for (; due !== null; due = pacer.take(now, position, false)) this.transmit(due, now);
    return pacer.wait(now);
  }

  private transmit(keys: number, now: number): void {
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
    const { predictor, seat, lastFrame } = this;
    this.lastFrame = null;
    if (!predictor) return lastFrame;
    if (now - this.drawnAt >= SLOW_FRAME_MS) this.slowAt = now;
    this.drawnAt = now;
    const { confirmed } = predictor;
    const running = this.desync?.error ? null : this.position(now);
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

  /** False if the tick cannot be played. The room did play it, so our world must have been wrong. */
  private confirm(predictor: Predictor<W, E>, entry: Entry, now: number): boolean {
    let error = this.desync?.error ?? null;
    try {
      if (error === null) predictor.confirm(entry);
    } catch (thrown) {
      error = String(thrown);
    }
    if (error !== null) this.resynchronise(now, error);
    return error === null;
  }

  private check(
    confirmed: W,
    hash: number,
    margin: number | undefined,
    sentAt: number,
    now: number,
  ): void {
    try {
      if (hashOf(this.game, confirmed) !== hash) this.resynchronise(now);
      // A hash that comes right behind a keyframe says nothing of our rules.
      else if (confirmed.tick - this.keyframeTick >= this.game.tickRate / 2) this.streak = 0;
    } catch (error) {
      this.resynchronise(now, String(error));
    }
    if (margin === undefined) {
      // A spectator has no keys to deliver, and runs level with the frames as they arrive.
      this.clock.measure(now, sentAt);
    } else {
      this.stats.margin = unpackMargin(margin);
      this.clock.report(this.stats.margin);
    }
  }

  private resynchronise(now: number, error: string | null = null): void {
    if (error !== null) this.desync = { error };
    if (now - this.askedAt < KEYFRAME_PATIENCE_MS) return;
    this.desync ??= { error };
    this.askedAt = now;
    this.stats.desyncs++;
    this.streak++;
    this.send({ type: 'KeyframeRequest', payload: {} });
  }
}
