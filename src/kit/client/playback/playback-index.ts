import {
  copyWorld,
  createWorld,
  type Entry,
  type GameWorld,
  step,
} from '../../../shooter/sim/index.ts';
import { readJournal } from '../../match/journal.ts';
import { judgeReplay, type Replay, type Verdict } from '../../match/replay.ts';

/** However long the match, no more worlds than this are kept. */
export const MAX_CHECKPOINTS = 128;
const MIN_SPACING_TICKS = 100;

/** The start of a wave. */
export interface Marker {
  readonly tick: number;
  readonly wave: number;
  /** The kind of boss that the wave brings. */
  readonly boss?: number;
}

/** One rerun of a whole replay, a tick at a time, which keeps what a timeline and a seek need. */
export class PlaybackIndex {
  readonly markers: Marker[] = [];
  /** Null until the rerun is over. */
  verdict: Verdict | null = null;
  private readonly replay: Replay;
  private readonly entries: Entry[];
  private readonly checkpoints: GameWorld[] = [];
  private readonly spacing: number;
  private readonly world: GameWorld;

  constructor(replay: Replay) {
    this.replay = replay;
    this.entries = [...readJournal(replay.journal)];
    this.spacing = Math.max(MIN_SPACING_TICKS, Math.ceil(replay.ticks / MAX_CHECKPOINTS));
    this.world = createWorld(replay.setup);
    this.keep();
  }

  /** How far the rerun has got. */
  get tick(): number {
    return this.world.tick;
  }

  /** Plays the tick that comes next for `world`. */
  step(world: GameWorld) {
    return step(world, this.entries[world.tick] ?? []);
  }

  /** Call until there is a verdict. */
  advance(): void {
    const { world, replay } = this;
    if (world.tick === replay.ticks) {
      this.verdict = judgeReplay(replay, world);
      return;
    }
    const events = this.step(world);
    if (events.some(({ type }) => type === 'waveStarted')) {
      const boss = events.find((event) => event.type === 'bossWarning')?.kind;
      this.markers.push({ tick: world.tick, wave: world.wave.number, boss });
    }
    if (world.tick % this.spacing === 0 && world.tick < replay.ticks) this.keep();
  }

  /** A world at or shortly before `tick`, to step freely, once the rerun has got that far. */
  worldNear(tick: number): GameWorld | undefined {
    const checkpoint = this.checkpoints[Math.floor(tick / this.spacing)];
    return checkpoint && copyWorld(checkpoint);
  }

  private keep(): void {
    this.checkpoints.push(copyWorld(this.world));
  }
}
