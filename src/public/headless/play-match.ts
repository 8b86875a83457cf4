// A match of the shooter with no room, recorded as a room would record it.
import {
  defaultMode,
  type MatchSetup,
  maxTicks,
  type OptionValues,
  type RunFigures,
  rulesetFor,
} from '../../kit/game/game.ts';
import { optionsOf, withOptions } from '../../kit/game/options.ts';
import { hashOf } from '../../kit/match/checksum.ts';
import { JournalWriter } from '../../kit/match/journal.ts';
import { encodeReplay } from '../../kit/match/replay.ts';
import { type Pilot, playBotMatch } from '../../shooter/bots/index.ts';
import { shooter } from '../../shooter/game.ts';
import type { GameEvent, GameWorld } from '../../shooter/sim/index.ts';

export interface MatchPlan {
  /** In seat order. */
  readonly pilots: readonly Pilot[];
  readonly mode?: string;
  readonly seed?: number;
  readonly speedPercent?: number;
  readonly options?: OptionValues;
  /** Stops a match that is not over by then. As in a room, none lasts longer than an hour. */
  readonly maxTicks?: number;
  readonly onTick?: (world: GameWorld, events: readonly GameEvent[]) => void;
}

export interface PlayedMatch {
  readonly world: GameWorld;
  /** In the order of the pilots. */
  readonly results: RunFigures[];
  /** A replay file. */
  readonly replay: Uint8Array;
}

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

function checkPick(what: string, pick: unknown, choices: readonly unknown[]): void {
  if (choices.includes(pick)) return;
  const known = choices.length > 0 ? `Choose from ${choices.join(', ')}.` : 'This mode has none.';
  throw new RangeError(`There is no ${what} ${JSON.stringify(pick)}. ${known}`);
}

function setupOf(mode: string, { seed = 1, speedPercent = 100, options }: MatchPlan): MatchSetup {
  checkPick('mode', mode, Object.keys(shooter.modes));
  checkWhole('seed', seed, 0, 0xffff_ffff);
  checkWhole('speedPercent', speedPercent, 50, 200);
  const offered = new Map(optionsOf(shooter, mode));
  for (const [name, pick] of Object.entries(options ?? {})) {
    checkPick('option', name, [...offered.keys()]);
    checkPick(name, pick, offered.get(name)?.choices ?? []);
  }
  const ruleset = rulesetFor(shooter, mode);
  return { ruleset, seed, speedPercent, ...withOptions(shooter, mode, options) };
}

export function playMatch(plan: MatchPlan): PlayedMatch {
  const mode = (plan.mode ?? defaultMode(shooter)).trim().toLowerCase();
  const setup = setupOf(mode, plan);
  const lastTick = plan.maxTicks ?? maxTicks(shooter);
  checkWhole('maxTicks', lastTick, 1, maxTicks(shooter));

  const journal = new JournalWriter(shooter);
  let world = shooter.create(setup);
  for (const played of playBotMatch(setup, plan.pilots)) {
    world = played.world;
    journal.append(played.entry);
    plan.onTick?.(world, played.events);
    if (world.tick === lastTick) break;
  }

  const results = plan.pilots.flatMap((_, run) => shooter.result(world, run) ?? []);
  const replay = encodeReplay({
    matchId: 'HEADLESS0000',
    mode,
    setup,
    finishedAt: Date.now(),
    ticks: world.tick,
    hash: hashOf(shooter, world),
    crew: results.map(({ score }, run) => ({ pilotId: `BOT0000${run + 1}`, bot: true, score })),
    journal: journal.bytes(),
  });
  return { world, results, replay };
}
