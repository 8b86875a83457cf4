import { clamp } from '../../clamp.ts';
import type { Entry } from '../../game/entry.ts';
import { type Game, type MatchSetup, seatNumbers, type World } from '../../game/game.ts';
import { isCooperative } from '../../game/options.ts';
import { isUnfinished } from '../../game/ranking.ts';
import { readJournal } from '../../match/journal.ts';
import type { Replay } from '../../match/replay.ts';
import type { Frame, GhostFrame } from '../frame.ts';

/** One a second. A pause or a restart of the room takes a match back by less than this many. */
const CHECKPOINTS = 8;

/** Why a ghost is not shown: it is behind for now, its match had another setup, or the rules threw. */
export type GhostState = 'level' | 'behind' | 'other-setup' | 'failed';

export const isSameSetup = (a: MatchSetup, b: MatchSetup): boolean =>
  a.seed === b.seed &&
  a.ruleset === b.ruleset &&
  a.speedPercent === b.speedPercent &&
  Object.keys({ ...a.options, ...b.options }).every(
    (name) => a.options?.[name] === b.options?.[name],
  );

/** The rules promise a score only for when a player leaves or the match ends, so asking may throw. */
export function scoreSoFar(game: Game, world: World, run: number): number | undefined {
  try {
    return game.result(world, run)?.score;
  } catch {
    return undefined;
  }
}

/** How much better `score` is than `other`. */
export const leadOver = ({ lowerIsBetter }: Game, score: number, other: number): number =>
  lowerIsBetter ? other - score : score - other;

/** The tick on which the run left for good, if it did. */
function departureOf(entries: readonly Entry[], run: number): number | undefined {
  let seat = 0;
  let leftAt: number | undefined;
  for (const [index, entry] of entries.entries()) {
    for (const command of entry) {
      if (command.type === 'join' && command.run === run)
        [seat, leftAt] = [command.seat, undefined];
      if (command.type === 'leave' && command.seat === seat) [seat, leftAt] = [0, index + 1];
    }
  }
  return leftAt;
}

/** One run of a replay, stepped to the tick of whatever match it is shown in. */
export class Ghost<W extends World = World> {
  state: GhostState = 'behind';
  /** The tick on which its run, or its crew's match, ended. */
  readonly lastTick: number;
  private readonly game: Game<W>;
  private readonly names: readonly string[];
  private readonly entries: readonly Entry[];
  /** The crew has one score, so the ghost lasts for as long as any of it plays. */
  private readonly shared: boolean;
  private readonly wanted: number;
  private readonly origin: W;
  private checkpoints: W[] = [];
  private previous: W;
  private next: W;
  private run: number;
  private score = 0;
  private followedTick = 0;

  /**
   * `game` is the replay's own version, and `names` are by run. The ghost is never taken further back
   * than `origin`. Throws if the game's `create` does.
   */
  constructor(
    game: Game<W>,
    replay: Replay,
    run: number,
    names: readonly string[],
    origin = game.create(replay.setup),
  ) {
    this.game = game;
    this.names = names;
    this.entries = [...readJournal(game, replay.journal)].slice(0, replay.ticks);
    this.shared = isCooperative(game, replay.mode);
    this.lastTick = (this.shared ? undefined : departureOf(this.entries, run)) ?? replay.ticks;
    this.wanted = run;
    this.run = run;
    this.origin = origin;
    this.next = game.copy(origin);
    this.previous = this.next;
  }

  /** Call it for each frame. It keeps pace regardless, and catches up while `hasTime` says so. */
  follow(frame: Frame<W>, hasTime: () => boolean): GhostFrame<W> | undefined {
    if (this.state === 'failed') return undefined;
    if (!isSameSetup(frame.next.setup, this.origin.setup)) {
      this.state = 'other-setup';
      return undefined;
    }
    try {
      this.state = this.reach(Math.min(frame.next.tick, this.lastTick), hasTime)
        ? 'level'
        : 'behind';
    } catch {
      this.state = 'failed';
    }
    return this.state === 'level' ? this.describe(frame) : undefined;
  }

  private reach(tick: number, hasTime: () => boolean): boolean {
    const { game } = this;
    // One more than the match moved, so that even a device with no time to spare gains on it.
    let owed = clamp(tick - this.followedTick, 0, Math.ceil(game.tickRate / 4)) + 1;
    this.followedTick = tick;
    if (tick < this.next.tick) this.rewind(tick);
    const { next } = this;
    while (next.tick < tick && (owed-- > 0 || hasTime())) {
      if (next.tick === tick - 1) this.previous = game.copy(next);
      game.step(next, this.entries[next.tick] ?? []);
      if (next.tick % game.tickRate === 0 && tick - next.tick < CHECKPOINTS * game.tickRate) {
        this.checkpoints = [...this.checkpoints.slice(1 - CHECKPOINTS), game.copy(next)];
      }
    }
    return next.tick === tick;
  }

  private rewind(tick: number): void {
    this.checkpoints = this.checkpoints.filter((world) => world.tick < tick);
    this.next = this.game.copy(this.checkpoints.at(-1) ?? this.origin);
    this.previous = this.next;
  }

  private describe(frame: Frame<W>): GhostFrame<W> {
    const { game, next, wanted } = this;
    const present = seatNumbers(game).flatMap((seat) => {
      const player = game.playerAt(next, seat);
      return player ? { seat, run: player.run } : [];
    });
    const shown = present.find(({ run }) => run === wanted) ?? (this.shared ? present[0] : null);
    this.run = shown?.run ?? this.run;
    const { run } = this;
    this.score = scoreSoFar(game, next, run) ?? this.score;
    const { score } = this;
    const ended = next.tick === this.lastTick;
    const viewer = game.playerAt(frame.next, frame.seat);
    const own = viewer && scoreSoFar(game, frame.next, viewer.run);
    const comparable = own !== undefined && !(ended && isUnfinished(game, next, run));
    // While a match is held, both of its worlds are the same one.
    const still = frame.previous.tick >= next.tick;
    return {
      previous: still ? next : this.previous,
      next,
      alpha: frame.alpha,
      run,
      seat: shown?.seat ?? 0,
      name: this.names[run] ?? '',
      score,
      lead: comparable ? leadOver(game, own, score) : null,
      ended,
    };
  }
}
