import { flyBoss } from './boss.ts';
import { collide } from './collisions.ts';
import { obey } from './crew.ts';
import { flyEnemies } from './enemies.ts';
import type { Entry } from './entry.ts';
import type { GameEvent } from './events.ts';
import { moveMissiles } from './missiles.ts';
import { driftPowerUps } from './power-ups.ts';
import { rulesetOf } from './rulesets/index.ts';
import { flyShips, logFlights, prepareShips } from './ships.ts';
import type { Turn } from './turn.ts';
import { TICKS_PER_SECOND } from './units.ts';
import { runWave } from './waves.ts';
import type { GameWorld, MatchSetup, Ship } from './world.ts';

export const MAX_MATCH_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** Long enough to watch the last explosion, or for a pilot who is away to come back. */
const ENDING_TICKS = 2 * TICKS_PER_SECOND;

export function createWorld({ ruleset, seed, speedPercent }: MatchSetup): GameWorld {
  const rules = rulesetOf(ruleset);
  return {
    setup: { ruleset, seed, speedPercent },
    tick: 0,
    wave: {
      number: 0,
      clock: 0,
      resting: true,
      spawns: [],
      entered: 0,
      pressure: rules.pressure.base,
    },
    lives: rules.spareLives,
    seatsFlown: 0,
    downTicks: 0,
    over: false,
    ships: [],
    docked: [],
    missiles: [],
    enemies: [],
    enemyMissiles: [],
    powerUps: [],
    boss: null,
    bossesBeaten: 0,
  };
}

/** Advances the world by one tick, in place, and reports what happened. */
export function step(world: GameWorld, entry: Entry): GameEvent[] {
  const events: GameEvent[] = [];
  if (!world.over) {
    const { ruleset, speedPercent } = world.setup;
    play({ world, rules: rulesetOf(ruleset), time: speedPercent, events }, entry);
  }
  world.tick++;
  return events;
}

function play(turn: Turn, entry: Entry): void {
  prepareShips(turn);
  for (const command of entry) obey(turn, command);
  flyShips(turn);
  runWave(turn);
  flyBoss(turn);
  flyEnemies(turn);
  moveMissiles(turn);
  driftPowerUps(turn);
  collide(turn);
  logFlights(turn);
  judgeEnding(turn);
}

function judgeEnding({ world, events }: Turn): void {
  const allDown = world.lives === 0 && world.ships.length > 0 && world.ships.every(isWreck);
  world.downTicks = allDown ? world.downTicks + 1 : 0;
  world.over = world.downTicks > ENDING_TICKS || world.tick + 1 >= MAX_MATCH_TICKS;
  if (world.over) events.push({ type: 'gameOver' });
}

function isWreck(ship: Ship): boolean {
  return ship.health === 0;
}
