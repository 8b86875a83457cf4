import { exactPoses } from '../../../shooter/client/poses.ts';
import {
  copyWorld,
  createWorld,
  type GameEvent,
  type GameWorld,
  TICK_MS,
} from '../../../shooter/sim/index.ts';
import { clamp } from '../../../shooter/sim/math/units.ts';
import type { Replay } from '../../match/replay.ts';
import type { Frame } from '../frame.ts';
import { PlaybackIndex } from './playback-index.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** A longer gap between frames, as after a hidden tab, plays only this much. */
const MAX_ELAPSED_MS = 250;
/** A seek moves the clock on by more than any explosion lasts. */
const CUT_MS = 10_000;
/** This soon after a wave starts, going back means the wave before. */
const WAVE_GRACE_MS = 2000;

/** Plays a replay as frames. Its owner gives it the time, and lends it slices of work. */
export class Playback {
  readonly replay: Replay;
  readonly index: PlaybackIndex;
  playing = true;
  speed = 1;
  /** The run whose pilot's view is shown. */
  following = 0;
  /** In ticks, with a fraction. During a seek, it is already the destination. */
  position = 0;
  /** How many seeks have landed. */
  take = 0;
  private previous: GameWorld;
  private next: GameWorld;
  private alpha = 0;
  private clock = 0;
  private shownAt: number | undefined;
  /** The seek under way, with the world that is being stepped towards it. */
  private search: { world?: GameWorld } | null = null;

  constructor(replay: Replay) {
    this.replay = replay;
    this.index = new PlaybackIndex(replay);
    this.previous = createWorld(replay.setup);
    this.next = this.previous;
  }

  get seeking(): boolean {
    return this.search !== null;
  }

  get ended(): boolean {
    return this.position === this.replay.ticks;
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
    this.position = clamp(Math.round(tick), 0, this.replay.ticks);
    this.search = {};
  }

  /** Goes to the start of the next wave, or back to that of this one or the one before. */
  skipWave(direction: 1 | -1): void {
    const { index, position } = this;
    const grace = this.running ? (WAVE_GRACE_MS * this.speed) / TICK_MS : 0;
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
  frame(now: number): Frame {
    const elapsed = Math.min(now - (this.shownAt ?? now), MAX_ELAPSED_MS);
    this.shownAt = now;
    const events = this.search ? [] : this.play(this.playing ? elapsed : 0);
    const { previous, next, alpha, clock, take } = this;
    return {
      previous,
      next,
      alpha,
      confirmed: next,
      poses: exactPoses(previous, next, alpha),
      events,
      seat: next.ships.find(({ run }) => run === this.following)?.seat ?? 0,
      stalled: false,
      film: { clock, take },
    };
  }

  /** The tick of the later of the two worlds that the position lies between. */
  private get dueTick(): number {
    return Math.min(Math.floor(this.position) + 1, this.replay.ticks);
  }

  private play(elapsed: number): GameEvent[] {
    // The clock runs on past the end, so that the last explosion finishes.
    this.clock += elapsed * this.speed;
    this.position = Math.min(this.position + (elapsed * this.speed) / TICK_MS, this.replay.ticks);
    const events: GameEvent[] = [];
    while (this.next.tick < this.dueTick) {
      if (this.next.tick === this.dueTick - 1) this.previous = copyWorld(this.next);
      events.push(...this.index.step(this.next));
    }
    this.alpha = this.position - this.previous.tick;
    return events;
  }

  /** Takes one step of the seek. False if there is none, or the index has yet to get there. */
  private pursueSeek(): boolean {
    const { search, index } = this;
    if (!search) return false;
    const goal = Math.max(0, this.dueTick - 1);
    search.world ??= index.worldNear(goal);
    if (!search.world) return false;
    if (search.world.tick < goal) {
      index.step(search.world);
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
