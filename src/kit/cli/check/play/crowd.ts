// Random players, who do only what a room could put in a journal. A room pauses when it is empty,
// so someone is present on every tick.
import { type Command, type Entry, MAX_RUNS } from '../../../game/entry.ts';
import { allKeys, seatNumbers, skinCount, type World } from '../../../game/game.ts';
import type { Bot } from '../../../game/hosted-game.ts';
import type { Subject } from './subject.ts';

export const STYLES = ['bot', 'held', 'wiggled', 'extreme', 'tapped', 'idle'] as const;
export type Style = (typeof STYLES)[number];

/** The chance, on each tick, that the input changes. */
const RESTLESSNESS = { bot: 0.1, held: 0.02, wiggled: 0.7, extreme: 0.1, tapped: 0.2, idle: 0 };

export interface CrowdPlan {
  /** How many are there on the first tick. */
  readonly players: number;
  /** Each player has one of these. Where the game has no bot, that style is random input. */
  readonly styles: readonly Style[];
  /** The chance, on each tick, that someone comes or goes. */
  readonly churn: number;
}

interface Member<W extends World> {
  readonly run: number;
  readonly seat: number;
  readonly style: Style;
  keys: number;
  bot?: Bot<W>;
}

export class Crowd<W extends World> {
  private readonly subject: Subject<W>;
  private readonly plan: CrowdPlan;
  private readonly random: () => number;
  private present: Member<W>[] = [];
  private away: Member<W>[] = [];
  private runs = 0;

  constructor(subject: Subject<W>, plan: CrowdPlan, random: () => number) {
    this.subject = subject;
    this.plan = plan;
    this.random = random;
  }

  /** The entry for the tick after `world`. */
  next(world: W): Entry {
    const entry: Command[] = [];
    if (world.tick === 0) this.start(entry);
    else if (this.random() < this.plan.churn) this.churn(entry);
    for (const member of this.present) {
      const keys = this.keysOf(member, world);
      if (keys !== member.keys) entry.push({ type: 'keys', seat: member.seat, keys });
      member.keys = keys;
    }
    return entry;
  }

  /** What a client might wrongly predict. */
  guess(random: () => number): Entry {
    const keys = () => Math.floor(random() * (allKeys(this.subject.game) + 1));
    return this.present.map(({ seat }) => ({ type: 'keys', seat, keys: keys() }));
  }

  private pick<T>(list: readonly T[]): T | undefined {
    return list[Math.floor(this.random() * list.length)];
  }

  private freeSeats(): number[] {
    return seatNumbers(this.subject.game).filter((seat) =>
      this.present.every((member) => member.seat !== seat),
    );
  }

  /** People who left the lobby leave gaps among the seats. */
  private start(entry: Command[]): void {
    const seats = this.freeSeats();
    const hasGaps = this.plan.churn > 0 && this.random() < 0.5;
    while (seats.length > this.plan.players) {
      seats.splice(hasGaps ? Math.floor(this.random() * seats.length) : -1, 1);
    }
    for (const seat of seats) this.join(entry, seat, this.runs++);
  }

  /** Someone leaves, all but one do, someone comes, or one takes over from another at once. */
  private churn(entry: Command[]): void {
    const roll = this.random();
    const canJoin = this.runs < MAX_RUNS || this.away.length > 0;
    const joins = canJoin && (roll > 0.4 || this.present.length === 1);
    const back = this.runs === MAX_RUNS || this.random() < 0.6 ? this.pick(this.away) : undefined;
    const isFull = this.freeSeats().length === 0;
    const others = this.present.length - 1;
    const leaving = joins
      ? Number(isFull || roll > 0.9)
      : roll < 0.04
        ? others
        : Math.min(1, others);
    for (let left = 0; left < leaving; left++) this.leave(entry);
    const free = this.freeSeats();
    const seat = back && free.includes(back.seat) && roll < 0.8 ? back.seat : this.pick(free);
    if (joins && seat) this.join(entry, seat, back?.run ?? this.runs++);
  }

  private leave(entry: Command[]): void {
    const member = this.pick(this.present);
    if (!member) return;
    this.present = this.present.filter((other) => other !== member);
    this.away.push(member);
    entry.push({ type: 'leave', seat: member.seat });
  }

  private join(entry: Command[], seat: number, run: number): void {
    const { styles } = this.plan;
    this.away = this.away.filter((member) => member.run !== run);
    this.present.push({ run, seat, style: styles[run % styles.length] ?? 'idle', keys: 0 });
    entry.push({ type: 'join', seat, run, skin: 1 + (run % skinCount(this.subject.game)) });
  }

  private keysOf(member: Member<W>, world: W): number {
    const { game, guard } = this.subject;
    const { style, seat, run } = member;
    if (style === 'bot' && game.bot) {
      if (game.playerAt(world, seat)?.run !== run) return 0;
      return guard.run('bot', world.tick, () => {
        member.bot ??= game.bot?.(world, seat);
        return member.bot?.keys(world) ?? 0;
      });
    }
    if (style === 'tapped' && member.keys !== 0) return 0;
    const starts = style === 'held' && world.tick === 0;
    if (!starts && this.random() >= RESTLESSNESS[style]) return member.keys;
    const isExtreme = style === 'extreme' || (style !== 'wiggled' && this.random() < 0.5);
    if (isExtreme) return this.subject.extremeKeys(this.random);
    return Math.floor(this.random() * (allKeys(game) + 1));
  }
}
