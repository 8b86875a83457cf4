import type { Command, Entry } from '../../game/entry.ts';
import {
  allKeys,
  type Game,
  maxTicks,
  seatNumbers,
  tickMs,
  type World,
  type WorldEvent,
} from '../../game/game.ts';
import type { Bot } from '../../game/hosted-game.ts';
import { KeyQueue } from '../../match/key-queue.ts';
import type { Frame } from '../frame.ts';
import { CUT_MS, MAX_ELAPSED_MS } from './playback.ts';
import type { PlaybackIndex } from './playback-index.ts';
import type { TakeoverStart } from './takeover-start.ts';

/** Three beats, to find the controls and one's own place in the picture. */
const COUNT_IN_BEATS = 3;
const BEAT_MS = 500;

/** As a `HostedGame`'s `bot`. */
export type BotMaker<W extends World = World> = (world: W, seat: number) => Bot<W>;

export type TakeoverPhase = 'counting' | 'playing' | 'paused' | 'over' | 'failed';

/** The next tick, played with the keys held now. It becomes the world if they do not change. */
interface Upcoming<W, E> {
  readonly keys: number;
  readonly world: W;
  readonly events: readonly E[];
}

/** A match with no room, played on from a moment of a replay. Its owner gives it the time and the keys. */
export class Takeover<W extends World = World, E extends WorldEvent = WorldEvent> {
  readonly game: Game<W, E>;
  readonly start: TakeoverStart<W>;
  phase: TakeoverPhase = 'counting';
  /** Which try this is, from 1. */
  take = 1;
  world: W;
  private readonly recorded: readonly Entry[];
  private readonly makeBot: BotMaker<W> | undefined;
  private readonly queue: KeyQueue;
  /** By run. */
  private readonly bots = new Map<number, Bot<W>>();
  /** What the other seats do on the next tick. A bot may be asked only once for it. */
  private others: Entry | null = null;
  private upcoming: Upcoming<W, E> | null = null;
  private countLeft = COUNT_IN_BEATS * BEAT_MS;
  private alpha = 0;
  private clock = 0;
  private shownAt: number | undefined;

  /** With no `makeBot`, the other seats press what they did in the replay, and rest once it ends. */
  constructor(index: PlaybackIndex<W, E, object>, start: TakeoverStart<W>, makeBot?: BotMaker<W>) {
    this.game = index.game;
    this.start = start;
    this.world = start.world;
    this.recorded = index.entries.slice(0, index.lastTick);
    this.makeBot = makeBot;
    this.queue = new KeyQueue(this.game.buttons);
  }

  /** The beats left of the count-in. */
  get count(): number {
    return Math.ceil(this.countLeft / BEAT_MS);
  }

  get ended(): boolean {
    return this.phase === 'over' || this.phase === 'failed';
  }

  /** Keys that the replay held stay down only if they are held here too as the count-in ends. */
  setKeys(keys: number): void {
    const known = keys & allKeys(this.game);
    if (this.phase === 'playing') this.queue.push(this.world.tick + 1, known);
    else this.queue.reset(known);
  }

  pause(): void {
    if (!this.ended) this.phase = 'paused';
  }

  resume(): void {
    if (this.phase === 'paused') this.countIn();
  }

  retry(): void {
    this.world = this.start.world;
    this.bots.clear();
    this.others = null;
    this.upcoming = null;
    this.alpha = 0;
    this.clock += CUT_MS;
    this.take++;
    this.countIn();
  }

  /** `now` is in milliseconds. */
  frame(now: number): Frame<W, E> {
    const elapsed = Math.min(now - (this.shownAt ?? now), MAX_ELAPSED_MS);
    this.shownAt = now;
    if (this.phase !== 'paused') this.clock += elapsed;
    const events = this.phase === 'playing' ? this.play(elapsed) : [];
    if (this.phase === 'counting') {
      this.countLeft -= elapsed;
      if (this.countLeft <= 0) this.phase = 'playing';
    }
    const { world, alpha, clock, take } = this;
    const next = this.upcoming?.world;
    return {
      previous: world,
      next: next ?? world,
      alpha: next ? alpha : 1,
      confirmed: world,
      events,
      seat: this.start.seat,
      stalled: false,
      film: { clock, take },
      takenOver: true,
    };
  }

  private countIn(): void {
    this.phase = 'counting';
    this.countLeft = COUNT_IN_BEATS * BEAT_MS;
    this.queue.reset(this.queue.latest);
  }

  private play(elapsed: number): E[] {
    const { game, queue } = this;
    const events: E[] = [];
    this.alpha += elapsed / tickMs(game);
    try {
      for (; this.alpha >= 1 && !this.isOver; this.alpha--) {
        const played = this.playWith(this.keysFrom(queue));
        events.push(...played.events);
        this.world = played.world;
        this.others = null;
        this.upcoming = null;
      }
      if (this.isOver) this.phase = 'over';
      else this.upcoming = this.playWith(this.keysFrom(queue.copy()));
    } catch {
      // Each tick is played on a copy, so the picture still has a sound world.
      this.phase = 'failed';
      this.upcoming = null;
    }
    return events;
  }

  private get isOver(): boolean {
    return this.world.over || this.world.tick >= maxTicks(this.game);
  }

  private keysFrom(queue: KeyQueue): number {
    const { game, world, start } = this;
    return queue.take(world.tick + 1, game.playerAt(world, start.seat)?.keys ?? 0);
  }

  private playWith(keys: number): Upcoming<W, E> {
    if (this.upcoming?.keys === keys) return this.upcoming;
    this.others ??= this.othersEntry();
    const world = this.game.copy(this.world);
    const entry = [...this.others, ...this.hold(this.start.seat, keys)];
    return { keys, world, events: this.game.step(world, entry) };
  }

  private hold(seat: number, keys: number): Command[] {
    const player = this.game.playerAt(this.world, seat);
    return player && player.keys !== keys ? [{ type: 'keys', seat, keys }] : [];
  }

  private othersEntry(): Entry {
    const { start, makeBot } = this;
    const seats = seatNumbers(this.game).filter((seat) => seat !== start.seat);
    const recorded = this.recorded[this.world.tick]?.filter(
      (command) =>
        command.seat !== start.seat && !(command.type === 'join' && command.run === start.run),
    );
    if (!makeBot) return recorded ?? seats.flatMap((seat) => this.hold(seat, 0));
    // Those who came later still come, and a bot has no reason to leave.
    return [
      ...seats.flatMap((seat) => this.hold(seat, this.botKeys(makeBot, seat))),
      ...(recorded ?? []).filter(({ type }) => type === 'join'),
    ];
  }

  private botKeys(makeBot: BotMaker<W>, seat: number): number {
    const { game, world, bots } = this;
    const run = game.playerAt(world, seat)?.run;
    if (run === undefined) return 0;
    try {
      const bot = bots.get(run) ?? makeBot(world, seat);
      bots.set(run, bot);
      return bot.keys(world) & allKeys(game);
    } catch {
      // As in a room, it rests on this tick and is asked again on the next.
      return 0;
    }
  }
}
