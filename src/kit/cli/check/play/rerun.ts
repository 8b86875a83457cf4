// A second play of a match, tick for tick beside the first, under what a real room puts it through.
import type { Entry } from '../../../game/entry.ts';
import type { Game, World, WorldEvent } from '../../../game/game.ts';
import type { Crowd } from './crowd.ts';
import type { Subject } from './subject.ts';

export interface Ordeal {
  /** Follows "when it is played". */
  readonly words: string;
  /** Its modules were loaded with other results from clocks and inexact maths. */
  readonly skewed?: boolean;
  /** Another match is played by the same modules between its ticks. */
  readonly interleaved?: boolean;
  readonly rolledBack?: boolean;
  /** It is saved, and restored into modules that may have seen nothing of the match. */
  readonly restored?: boolean;
}

export const ORDEALS = {
  skewed: { words: 'again from a fresh load of the game', skewed: true },
  interleaved: { words: 'again, in turn with another match', interleaved: true },
  rolledBack: { words: 'through rollbacks', rolledBack: true },
  restored: { words: 'through a save and a restore', restored: true },
  mixed: { words: 'through rollbacks and restores', rolledBack: true, restored: true },
} satisfies Record<string, Ordeal>;

const MAX_WRONG_TICKS = 6;
const RESTARTS = [2, 40, 500, 3000];

export class Rerun<W extends World> {
  readonly ordeal: Ordeal;
  game: Game<W>;
  world: W;
  events: WorldEvent[] = [];
  private readonly subject: Subject<W>;
  private readonly random: () => number;
  private other: W | null = null;

  constructor(subject: Subject<W>, ordeal: Ordeal, game: Game<W>, start: W, random: () => number) {
    this.subject = subject;
    this.ordeal = ordeal;
    this.game = game;
    this.random = random;
    const { setup } = start;
    const create = (seed: number) =>
      subject.guard.run('create', 0, () => game.create({ ...setup, seed }));
    this.world = ordeal.restored ? game.decode(game.encode(start)) : create(setup.seed);
    if (ordeal.interleaved) this.other = create((setup.seed + 1) >>> 0);
  }

  get isDueRestart(): boolean {
    return this.ordeal.restored === true && RESTARTS.includes(this.world.tick);
  }

  restore(game: Game<W>): void {
    this.world = game.decode(this.game.encode(this.world));
    this.game = game;
  }

  play(entry: Entry, crowd: Crowd<W>): void {
    const { game, ordeal, random, other } = this;
    if (ordeal.restored && random() < 0.1) this.restore(game);
    if (ordeal.rolledBack && random() < 0.3) {
      const saved = game.copy(this.world);
      const wrongTicks = Math.ceil(random() * random() * MAX_WRONG_TICKS);
      for (let tick = 0; tick < wrongTicks; tick++) {
        this.step(this.world, [...(tick === 0 ? entry : []), ...crowd.guess(random)]);
      }
      this.world = saved;
    }
    if (other) this.step(other, [...entry, ...crowd.guess(random)]);
    this.events = this.step(this.world, entry);
  }

  private step(world: W, entry: Entry): WorldEvent[] {
    if (world.over) return [];
    return this.subject.guard.run('step', world.tick + 1, () => this.game.step(world, entry));
  }
}
