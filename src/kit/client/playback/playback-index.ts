import type { Entry } from '../../game/entry.ts';
import { type Game, seatNumbers, type World, type WorldEvent } from '../../game/game.ts';
import { readJournal } from '../../match/journal.ts';
import { failedRerun, judgeReplay, type Replay, type Verdict } from '../../match/replay.ts';

/** However long the match, no more worlds than this are kept. */
export const MAX_CHECKPOINTS = 128;
const MIN_SPACING_TICKS = 100;

/** Describes a tick that has just been played, if it is one to mark on the timeline. */
export type MarkerOf<W, E, M> = (world: W, events: readonly E[]) => M | undefined;

/** As in `HostedGame`. */
export type IsDown<W> = (world: W, seat: number) => boolean;

/** Ticks on end after each of which a run was in the world, and could act. */
export interface Stint {
  readonly run: number;
  readonly seat: number;
  readonly from: number;
  to: number;
}

/** One rerun of a whole replay, a tick at a time, which keeps what a timeline and a seek need. */
export class PlaybackIndex<W extends World, E extends WorldEvent, M extends object> {
  readonly markers: (M & { tick: number })[] = [];
  /** Null until the rerun is over. */
  verdict: Verdict | null = null;
  /** The replay's last tick, or the one before the rules throw. */
  lastTick: number;
  /** In the order that they began. */
  readonly stints: Stint[] = [];
  readonly game: Game<W, E>;
  readonly replay: Replay;
  /** The entry that makes tick 1 comes first. */
  readonly entries: readonly Entry[];
  private readonly markerOf: MarkerOf<W, E, M>;
  private readonly isDown: IsDown<W> | undefined;
  /** By seat. */
  private readonly latestStints = new Map<number, Stint>();
  private readonly checkpoints: W[] = [];
  private readonly spacing: number;
  private readonly world: W;

  constructor(game: Game<W, E>, replay: Replay, markerOf: MarkerOf<W, E, M>, isDown?: IsDown<W>) {
    this.isDown = isDown;
    this.game = game;
    this.markerOf = markerOf;
    this.replay = replay;
    this.lastTick = replay.ticks;
    this.entries = [...readJournal(game, replay.journal)];
    this.spacing = Math.max(MIN_SPACING_TICKS, Math.ceil(replay.ticks / MAX_CHECKPOINTS));
    this.world = game.create(replay.setup);
    this.keep();
  }

  /** How far the rerun has got. */
  get tick(): number {
    return this.world.tick;
  }

  /** Plays the tick that comes next for `world`. */
  step(world: W) {
    return this.game.step(world, this.entries[world.tick] ?? []);
  }

  /** Call until there is a verdict. */
  advance(): void {
    const { tick } = this.world;
    try {
      this.rerunTick();
    } catch (error) {
      this.lastTick = tick;
      this.verdict = failedRerun(Math.min(tick + 1, this.replay.ticks), error);
    }
  }

  private rerunTick(): void {
    const { world, replay } = this;
    if (world.tick === replay.ticks) {
      this.verdict = judgeReplay(this.game, replay, world);
      return;
    }
    const events = this.step(world);
    const marker = this.markerOf(world, events);
    if (marker) this.markers.push({ ...marker, tick: world.tick });
    if (!world.over) this.extendStints();
    if (world.tick % this.spacing === 0 && world.tick < replay.ticks) this.keep();
  }

  private extendStints(): void {
    const { game, world } = this;
    const { tick } = world;
    for (const seat of seatNumbers(game)) {
      const run = game.playerAt(world, seat)?.run;
      if (run === undefined || this.isDown?.(world, seat)) continue;
      const latest = this.latestStints.get(seat);
      if (latest?.run === run && latest.to === tick - 1) latest.to = tick;
      else {
        const stint = { run, seat, from: tick, to: tick };
        this.latestStints.set(seat, stint);
        this.stints.push(stint);
      }
    }
  }

  /** A world at or shortly before `tick`, to step freely, once the rerun has got that far. */
  worldNear(tick: number): W | undefined {
    // The last tick has no checkpoint of its own.
    const place = Math.floor(Math.min(tick, Math.max(0, this.replay.ticks - 1)) / this.spacing);
    const checkpoint = this.checkpoints[place];
    return checkpoint && this.game.copy(checkpoint);
  }

  private keep(): void {
    this.checkpoints.push(this.game.copy(this.world));
  }
}
