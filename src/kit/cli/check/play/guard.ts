// Every call into the game goes through here, so that whatever goes wrong has a tick and a place.
import { thrownText } from '../../game-file/script.ts';
import { explainUse, kindOf, type Use } from '../hazards.ts';
import { Fault } from './fault.ts';
import { setTraps } from './traps.ts';

export const PARTS = ['nothing', 'load', 'create', 'step', 'score', 'bot'] as const;
export type Part = (typeof PARTS)[number];

/** The slots of the array through which a watchdog follows the check. */
export const PROGRESS = { calls: 0, part: 1, tick: 2, length: 3 } as const;

/** A stack takes long to get, and a table of sines asks for thousands. */
const MAX_STACKS = 2000;

/** A rule of the kit that the game broke, as a clause. Its stack says where. */
export class Breach extends Error {}

export class Guard {
  /** What the modules called as they loaded. It may be for the bot alone. */
  readonly loadUses: Use[] = [];
  private readonly ruleUses: Use[] = [];
  private readonly name: string;
  private readonly placeIn: (stack?: string) => string | undefined;
  private readonly progress: Int32Array;
  private part: Part = 'nothing';
  private skew = false;
  private stacks = 0;

  constructor(name: string, placeIn: Guard['placeIn'], progress?: Int32Array) {
    this.name = name;
    this.placeIn = placeIn;
    this.progress = progress ?? new Int32Array(PROGRESS.length);
  }

  /** Gives the function that stops it. */
  watch(): () => void {
    return setTraps((name) => {
      if (this.part === 'nothing') return 'ours';
      if (this.part !== 'bot') this.note(name);
      return this.skew ? 'skew' : 'game';
    });
  }

  /** With `skew`, clocks and inexact maths give other results, as they might on another machine. */
  async load<T>(skew: boolean, load: () => Promise<T>): Promise<T> {
    this.enter('load', 0);
    this.skew = skew;
    const loaded = await load().finally(() => {
      this.skew = false;
      this.enter('nothing', 0);
    });
    this.refuseUses();
    return loaded;
  }

  run<T>(part: Part, tick: number, call: () => T): T {
    this.enter(part, tick);
    try {
      return call();
    } catch (error) {
      const place = this.placeIn(error instanceof Error ? error.stack : '') ?? this.name;
      const what = error instanceof Breach ? error.message : `${part} throws. ${thrownText(error)}`;
      throw new Fault(
        ...this.ruleUses.splice(0).map(explainUse),
        `${place}: ${when(tick)}, ${what}`,
      );
    } finally {
      this.enter('nothing', tick);
      this.refuseUses();
    }
  }

  /** For a fault that has no line. */
  fault(tick: number, clause: string): Fault {
    return new Fault(`${this.name}: ${when(tick)}, ${clause}`);
  }

  private refuseUses(): void {
    if (this.ruleUses.length > 0) throw new Fault(...this.ruleUses.splice(0).map(explainUse));
  }

  private enter(part: Part, tick: number): void {
    const { progress } = this;
    this.part = part;
    progress[PROGRESS.calls] = (progress[PROGRESS.calls] ?? 0) + 1;
    progress[PROGRESS.part] = PARTS.indexOf(part);
    progress[PROGRESS.tick] = tick;
  }

  private note(name: string): void {
    // A Worker that sets a timer or asks crypto for a number while it loads does not start.
    const mayBeHarmless = this.part === 'load' && !['later', 'crypto'].includes(kindOf(name) ?? '');
    const uses = mayBeHarmless ? this.loadUses : this.ruleUses;
    if (++this.stacks > MAX_STACKS && uses.some((use) => use.name === name)) return;
    const place = this.placeIn(new Error().stack) ?? this.name;
    if (!uses.some((use) => use.name === name && use.place === place)) uses.push({ name, place });
  }
}

export const when = (tick: number): string => (tick === 0 ? 'At the start' : `On tick ${tick}`);
