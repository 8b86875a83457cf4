// Which matches the check plays.
import { randomFor } from '../../../define/random.ts';
import { type Game, type MatchSetup, maxTicks } from '../../../game/game.ts';
import type { CheckOptions } from '../report.ts';
import { type CrowdPlan, STYLES, type Style } from './crowd.ts';
import { ORDEALS, type Ordeal } from './rerun.ts';

export interface MatchPlan extends CrowdPlan {
  readonly setup: MatchSetup;
  readonly ordeals: readonly Ordeal[];
  /** It is compared on every tick until either of these runs out. */
  readonly ticks: number;
  readonly ms: number;
  /** After that it is played alone, and looked at now and then, for this long. */
  readonly sprintMs: number;
  /** The time for which it may go on, if its world is growing too fast. */
  readonly growthMs: number;
}

const EFFORT = {
  full: {
    matches: 24,
    ticks: 600,
    ms: 70,
    longMs: [1500, 300, 300],
    sprintMs: 300,
    growthMs: 4000,
  },
  quick: { matches: 6, ticks: 200, ms: 50, longMs: [250], sprintMs: 100, growthMs: 200 },
};
/** Apart, they name a cause more exactly. Mixed, they play more ticks in the same time. */
const SEPARATE_ORDEALS = [ORDEALS.interleaved, ORDEALS.rolledBack, ORDEALS.restored];
const LONG_TICKS = 12_000;
/** Idle players end few games, so they reach what happens late. */
const LONG_STYLES: (readonly Style[])[] = [STYLES, ['idle'], ['bot']];

/** Each match takes the next choice of every option, and then they are mixed at random. */
function setupFor(game: Game, index: number, random: () => number): MatchSetup {
  const modes = Object.entries(game.modes);
  const [mode = '', ruleset = ''] = modes[index % modes.length] ?? [];
  const setup = { ruleset, seed: Math.floor(random() * 2 ** 32), speedPercent: 100 };
  const table = game.options?.[mode];
  if (!table) return setup;
  const options = Object.entries(table).map(([name, { choices, default: first }]) => {
    const turn = index < choices.length ? index : Math.floor(random() * choices.length);
    return [name, choices[(choices.indexOf(first) + turn) % choices.length]];
  });
  return { ...setup, options: Object.fromEntries(options) };
}

/** `share` is the part of the usual time that this version of the game gets. */
export function planMatches(game: Game, options: CheckOptions, share: number): MatchPlan[] {
  const effort = options.quick ? EFFORT.quick : EFFORT.full;
  const { seed = 1, matches = effort.matches } = options;
  const { seats, minPlayers = 1 } = game;
  const counts = seats - minPlayers + 1;
  const short = Array.from({ length: matches }, (_, index) => {
    const style = STYLES[(index >> 1) % STYLES.length] ?? 'idle';
    const mixed = STYLES.map((_, at) => STYLES[(at + (index >> 1)) % STYLES.length] ?? style);
    return {
      setup: setupFor(game, index, randomFor(seed, index)),
      // The most seats, then the fewest, and on upwards.
      players: minPlayers + ((index + counts - 1) % counts),
      styles: index % 2 === 0 ? mixed : [style],
      churn: [0.05, 0.01, 0][index % 3] ?? 0,
      ordeals: index % 4 === 0 ? SEPARATE_ORDEALS : [ORDEALS.mixed],
      ticks: Math.min(effort.ticks, maxTicks(game)),
      ms: effort.ms * share,
      sprintMs: 0,
      growthMs: 0,
    };
  });
  const long = effort.longMs.map((ms, index) => ({
    setup: setupFor(game, index, randomFor(seed, -1 - index)),
    players: index === 1 ? minPlayers : seats,
    styles: LONG_STYLES[index] ?? STYLES,
    churn: index === 0 ? 0.003 : 0,
    ordeals: [ORDEALS.mixed],
    ticks: Math.min(LONG_TICKS, maxTicks(game)),
    ms: ms * share,
    sprintMs: effort.sprintMs * share,
    growthMs: index === 0 ? effort.growthMs : effort.growthMs / 4,
  }));
  return [...short, ...long];
}
