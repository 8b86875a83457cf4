import { clamp } from '../../clamp.ts';
import {
  type Game,
  seatNumbers,
  tickMs,
  versionFor,
  type World,
  type WorldEvent,
} from '../../game/game.ts';
import type { Replay } from '../../match/replay.ts';
import type { Frame } from '../frame.ts';
import { type IsDown, type MarkerOf, PlaybackIndex } from './playback-index.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** A longer gap between frames, as after a hidden tab, plays only this much. */
export const MAX_ELAPSED_MS = 250;
/** A seek moves the clock on by more than any effect lasts. */
export const CUT_MS = 10_000;
/** This soon after a marker, going back means the marker before. */
const MARKER_GRACE_MS = 2000;

/** Plays a replay as frames. Its owner gives it the time, and lends it slices of work. */
export class Playback<
  W extends World = World,
  E extends WorldEvent = WorldEvent,
  M extends object = object,
> {
  /** The version that the replay was recorded under. */
  readonly game: Game<W, E>;
  readonly replay: Replay;
  readonly index: PlaybackIndex<W, E, M>;
  playing = true;
  speed = 1;
  /** The run whose pilot's view is shown. */
  following = 0;
  /** In ticks, with a fraction. During a seek, it is already the destination. */
  position = 0;
  /** How many seeks have landed. */
  take = 0;
  private previous: W;
  private next: W;
  private alpha = 0;
  private clock = 0;
  private shownAt: number | undefined;
  /** The seek under way, with the world that is being stepped towards it. */
  private search: { world?: W; afterVerdict?: boolean } | null = null;

  /** Throws if the game's `create` does. */
  constructor(
    game: Game<W, E>,
    replay: Replay,
    markerOf: MarkerOf<W, E, M> = () => undefined,
    isDown?: IsDown<W>,
  ) {
    this.game = versionFor(game, replay.setup.ruleset) ?? game;
    this.replay = replay;
    this.index = new PlaybackIndex(this.game, replay, markerOf, isDown);
    this.previous = this.game.create(replay.setup);
    this.next = this.previous;
  }

  get seeking(): boolean {
    return this.search !== null;
  }

  get ended(): boolean {
    return this.position >= this.index.lastTick;
  }

  get running(): boolean {
    return this.playing && !this.ended;
  }

  /** Whether `work` has anything to do. */
  get busy(): boolean {
    return this.seeking || !this.index.verdict;
  }

  /** Plays or pauses. At the end, starts again. */
  toggle(): void {
    this.playing = this.ended || !this.playing;
    if (this.ended) this.seek(0);
  }

  /** The picture is held until `work` has found the place. */
  seek(tick: number): void {
    this.position = clamp(Math.round(tick), 0, this.index.lastTick);
    this.search = {};
  }

  /** Goes to the next marker, or back to the last one or the one before. */
  skipToMarker(direction: 1 | -1): void {
    const { index, position } = this;
    const grace = this.running ? (MARKER_GRACE_MS * this.speed) / tickMs(this.game) : 0;
    this.seek(
      direction === 1
        ? (index.markers.find(({ tick }) => tick > position)?.tick ??
            Math.max(index.tick, position))
        : (index.markers.findLast(({ tick }) => tick < position - grace)?.tick ?? 0),
    );
  }

  /** Seeks, and then indexes, for as long as `hasTime` says and there is anything to do. */
  work(hasTime: () => boolean): void {
    while (this.busy && hasTime()) {
      if (!this.pursueSeek()) this.index.advance();
    }
  }

  /** `now` is in milliseconds. */
  frame(now: number): Frame<W, E> {
    const elapsed = Math.min(now - (this.shownAt ?? now), MAX_ELAPSED_MS);
    this.shownAt = now;
    const events = this.search ? [] : this.play(this.playing ? elapsed : 0);
    const { previous, next, alpha, clock, take } = this;
    return {
      previous,
      next,
      alpha,
      confirmed: next,
      events,
      seat:
        seatNumbers(this.game).find(
          (seat) => this.game.playerAt(next, seat)?.run === this.following,
        ) ?? 0,
      stalled: false,
      film: { clock, take },
    };
  }

  /** The tick of the later of the two worlds that the position lies between. */
  private get dueTick(): number {
    return Math.min(Math.floor(this.position) + 1, this.index.lastTick);
  }

  private play(elapsed: number): E[] {
    // The clock runs on past the end, so that the last effect finishes.
    this.clock += elapsed * this.speed;
    this.position = Math.min(
      this.position + (elapsed * this.speed) / tickMs(this.game),
      this.index.lastTick,
    );
    const events: E[] = [];
    try {
      while (this.next.tick < this.dueTick) {
        if (this.next.tick === this.dueTick - 1) this.previous = this.game.copy(this.next);
        events.push(...this.index.step(this.next));
      }
    } catch {
      this.recover();
      return [];
    }
    this.alpha = this.position - this.previous.tick;
    return events;
  }

  /** The rules threw before the index got there. Once it has, a seek finds the last sound tick. */
  private recover(): void {
    this.previous = this.index.worldNear(0) ?? this.previous;
    this.next = this.previous;
    this.search = { afterVerdict: true };
  }

  /** Takes one step of the seek. False if there is none, or the index has yet to get there. */
  private pursueSeek(): boolean {
    const { search, index } = this;
    if (!search || (search.afterVerdict && !index.verdict)) return false;
    const goal = Math.max(0, this.dueTick - 1);
    search.world ??= index.worldNear(goal);
    if (!search.world) return false;
    if (search.world.tick < goal) {
      try {
        index.step(search.world);
      } catch {
        this.recover();
      }
      return true;
    }
    this.previous = search.world;
    this.next = search.world;
    this.search = null;
    this.clock += CUT_MS;
    this.take++;
    // What happened on the way is neither shown nor heard.
    this.play(0);
    return true;
  }
}
