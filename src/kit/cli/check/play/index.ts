// Plays the check's matches on any game, through the kit's `Game` interface.
import { MAX_WORLD_BYTES } from '../../../define/limits.ts';
import { type Game, maxTicks, type World } from '../../../game/game.ts';
import type { CheckOptions, Report, Summary } from '../report.ts';
import { Fault } from './fault.ts';
import { bulkOf } from './plain-data.ts';
import { type MatchPlan, planMatches } from './plans.ts';
import { ORDEALS, type Ordeal } from './rerun.ts';
import type { Subject } from './subject.ts';
import { allowance, STEP_WINDOW, StepTimer } from './timing.ts';
import { maxStepMs, Trial } from './trial.ts';

/** A step that takes this part of its limit is worth a warning. */
const SLOW_SHARE = 1 / 3;

class Session<W extends World> {
  readonly summary: Summary;
  readonly warnings = new Map<string, string>();
  private readonly subject: Subject<W>;
  private readonly timer = new StepTimer();
  private readonly games = new Map<Ordeal, Game<W>>();

  constructor(subject: Subject<W>) {
    this.subject = subject;
    const { axes, game } = subject;
    const id = Object.values(game.modes).join(', ');
    const counts = { matches: 0, ended: 0, ticks: 0, longestTicks: 0, largestBytes: 0, stepMs: 0 };
    this.summary = { id, ...counts, axes };
  }

  /** A match goes on past its own time while those before it have left some unused. */
  async play(plan: MatchPlan, isBehind: () => boolean): Promise<void> {
    const { summary, timer } = this;
    const trial = new Trial(this.subject, plan, await this.gamesFor(plan), timer);
    const { world } = trial;
    const isSpent = allowance(plan.ms);
    const isLate = () => isSpent() && isBehind();
    do await trial.advance();
    while (
      !world.over &&
      world.tick < plan.ticks &&
      (summary.ticks + world.tick < STEP_WINDOW || !isLate())
    );
    if (plan.sprintMs > 0) this.sprint(trial, plan);
    summary.matches++;
    summary.ended += Number(world.over);
    summary.ticks += world.tick;
    summary.longestTicks = Math.max(summary.longestTicks, world.tick);
    summary.largestBytes = Math.max(summary.largestBytes, trial.largestBytes);
    summary.stepMs = timer.medianMs;
    if (timer.worstMs > maxStepMs(this.subject.game) * SLOW_SHARE) {
      const ms = timer.worstMs.toFixed(1);
      this.warnings.set('slow', `A step can take ${ms} ms, so rollbacks may stutter on a phone.`);
    }
  }

  private async gamesFor(plan: MatchPlan): Promise<Map<Ordeal, Game<W>>> {
    const { subject, games } = this;
    const skewed = subject.guard.loadUses.length > 0 ? [ORDEALS.skewed] : [];
    const ordeals: Ordeal[] = [...skewed, ...plan.ordeals];
    for (const ordeal of ordeals) {
      if (!games.has(ordeal)) games.set(ordeal, await subject.fresh(ordeal.skewed ?? false));
    }
    return new Map(ordeals.map((ordeal) => [ordeal, games.get(ordeal) ?? subject.game]));
  }

  /** Growth may stop, so only a world that has passed the limit is a fault. */
  private sprint(trial: Trial<W>, plan: MatchPlan): void {
    const { world, growth } = trial;
    const lastTick = maxTicks(this.subject.game);
    const goesOn = () => !world.over && world.tick < lastTick;
    const overflows = () => goesOn() && (growth.reaches(MAX_WORLD_BYTES) ?? lastTick) < lastTick;
    const isLate = allowance(plan.sprintMs);
    while (goesOn() && !isLate()) trial.sprint(lastTick, isLate);
    const isVeryLate = allowance(plan.growthMs);
    while (overflows() && !isVeryLate()) trial.sprint(lastTick, isVeryLate);
    if (!overflows()) return;
    this.warnings.set(
      'growth',
      `${bulkOf(this.subject.dataOf(world))} was still growing on tick ${world.tick}. At that pace the world passes the limit of ${MAX_WORLD_BYTES} bytes near tick ${growth.reaches(MAX_WORLD_BYTES)}.`,
    );
  }
}

function describePlan({ setup, players }: MatchPlan): string {
  const options = Object.entries(setup.options ?? {}).map(([name, value]) => `${name} ${value}`);
  return [`a match of ${setup.ruleset} that began with ${players} playing`, ...options].join(', ');
}

/** Stops at the first fault. `share` is the part of the usual time to spend. */
export async function playMatches<W extends World>(
  subject: Subject<W>,
  options: CheckOptions,
  share = 1,
): Promise<Report> {
  const session = new Session(subject);
  const faults: string[] = [];
  const plans = planMatches(subject.game, options, share);
  let totalMs = 0;
  const schedule = plans.map((plan) => {
    totalMs += plan.ms;
    return { plan, isBehind: allowance(totalMs) };
  });
  const isOverdue = allowance(totalMs * 2);
  for (const { plan, isBehind } of schedule) {
    // In a heavy game, a match's first tick can take more than the match was allowed.
    if (plan.sprintMs === 0 && isOverdue()) continue;
    try {
      await session.play(plan, isBehind);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const isOfMatch = (line: string) => /: (On tick|At the start)/.test(line);
      const context = ` (In ${describePlan(plan)}.)`;
      faults.push(...error.lines.map((line) => (isOfMatch(line) ? line + context : line)));
      break;
    }
  }
  return { faults, warnings: [...session.warnings.values()], played: [session.summary] };
}
