// One match of the check: a straight play, and the reruns that must agree with it.
import { findDifference } from '../../../define/data/paths.ts';
import { randomFor } from '../../../define/random.ts';
import type { Entry } from '../../../game/entry.ts';
import { type Game, seatNumbers, tickMs, type World, type WorldEvent } from '../../../game/game.ts';
import { thrownText } from '../../game-file/script.ts';
import { Crowd } from './crowd.ts';
import { desync, worldDifference } from './desync.ts';
import { Growth } from './growth.ts';
import { bulkOf, isSameData } from './plain-data.ts';
import type { MatchPlan } from './plans.ts';
import { type Ordeal, Rerun } from './rerun.ts';
import type { Subject } from './subject.ts';
import type { StepTimer } from './timing.ts';

const TICKS_PER_SCORE = 5;
const TICKS_PER_SIZE = 16;
const SPRINT_TICKS = 256;

/** A client plays several steps for each tick, on a machine that may be slower than this one. */
export const maxStepMs = (game: Game): number => Math.min(tickMs(game) / 2, 250);

export class Trial<W extends World> {
  readonly world: W;
  readonly growth = new Growth();
  largestBytes = 0;
  private readonly subject: Subject<W>;
  private readonly timer: StepTimer;
  private readonly crowd: Crowd<W>;
  private readonly reruns: Rerun<W>[];

  constructor(subject: Subject<W>, plan: MatchPlan, games: Map<Ordeal, Game<W>>, timer: StepTimer) {
    const { setup } = plan;
    this.subject = subject;
    this.timer = timer;
    this.crowd = new Crowd(subject, plan, randomFor(setup.seed, -1));
    this.world = subject.guard.run('create', 0, () => subject.game.create(setup));
    this.measure();
    this.reruns = [...games].map(
      ([ordeal, game]) => new Rerun(subject, ordeal, game, this.world, randomFor(setup.seed, -2)),
    );
    this.compare([]);
  }

  /** Plays a tick in every way, and compares them. */
  async advance(): Promise<void> {
    const { world, crowd, reruns } = this;
    for (const rerun of reruns) {
      if (rerun.isDueRestart) rerun.restore(await this.subject.fresh(false));
    }
    const entry = crowd.next(world);
    const events = this.step(entry);
    this.inspect(world);
    if (world.tick % TICKS_PER_SIZE === 1 || world.over) this.measure();
    for (const rerun of reruns) rerun.play(entry, crowd);
    this.compare(events);
    if (world.tick % TICKS_PER_SCORE === 1) this.compareScores();
  }

  /** Plays many ticks with no rerun, up to `lastTick`. */
  sprint(lastTick: number, isLate: () => boolean): void {
    const { world } = this;
    const until = Math.min(lastTick, world.tick + Math.max(SPRINT_TICKS, world.tick >> 6));
    const start = this.subject.game.copy(world);
    const entries: Entry[] = [];
    do {
      const entry = this.crowd.next(world);
      entries.push(entry);
      this.step(entry);
    } while (!world.over && world.tick < until && !isLate());
    if (this.subject.flawIn(world)) this.retrace(start, entries);
    this.inspect(world);
    this.measure();
  }

  /** Plays a stretch again, to find the tick on which the world went wrong. */
  private retrace(world: W, entries: readonly Entry[]): void {
    const { game, guard } = this.subject;
    for (const entry of entries) {
      guard.run('step', world.tick + 1, () => game.step(world, entry));
      this.inspect(world);
    }
  }

  private step(entry: Entry): WorldEvent[] {
    const { world, timer } = this;
    const { game, guard } = this.subject;
    const events = timer.time(() =>
      guard.run('step', world.tick + 1, () => game.step(world, entry)),
    );
    if (timer.worstMs <= maxStepMs(game)) return events;
    throw guard.fault(
      world.tick,
      `step is too slow: it takes ${timer.worstMs.toFixed(0)} ms, and the limit at ${game.tickRate} ticks a second is ${maxStepMs(game).toFixed(0)} ms. Do less in a tick, or lower tickRate.`,
    );
  }

  private inspect(world: W): void {
    const flaw = this.subject.flawIn(world);
    if (flaw) throw this.subject.guard.fault(world.tick, flaw);
  }

  private measure(): void {
    const { world, subject } = this;
    try {
      const bytes = subject.game.encode(world).length;
      this.growth.add(world.tick, bytes);
      this.largestBytes = Math.max(this.largestBytes, bytes);
    } catch (error) {
      const bulk = `Most of it is in ${bulkOf(subject.dataOf(world))}.`;
      throw subject.guard.fault(
        world.tick,
        `a room cannot save the world. ${thrownText(error)} ${bulk}`,
      );
    }
  }

  private compare(events: readonly WorldEvent[]): void {
    const { world, subject } = this;
    for (const rerun of this.reruns) {
      if (!subject.isSame(world, rerun.world)) {
        throw desync(subject, world, rerun, worldDifference(subject, world, rerun.world));
      }
      const difference =
        !isSameData(events, rerun.events) && findDifference(events, rerun.events, 'events');
      if (difference) throw desync(subject, world, rerun, difference);
    }
  }

  /** One player's, in turn. A page may ask for a score at any time, and any number of times. */
  private compareScores(): void {
    const { world, subject } = this;
    const { game, guard } = subject;
    const players = seatNumbers(game).flatMap((seat) => game.playerAt(world, seat) ?? []);
    const player = players[Math.floor(world.tick / TICKS_PER_SCORE) % players.length];
    if (!player) return;
    const scoreIn = (of: Game<W>, at: W) =>
      guard.run('score', world.tick, () => of.result(at, player.run)?.score);
    scoreIn(game, world);
    const score = scoreIn(game, world);
    for (const rerun of this.reruns) {
      const path = `the score of player ${player.run + 1}`;
      const difference = findDifference(score, scoreIn(rerun.game, rerun.world), path);
      if (difference) throw desync(subject, world, rerun, difference);
    }
  }
}
