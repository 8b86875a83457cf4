import { collide } from './collisions/collisions.ts';
import { updateBoss } from './enemies/boss.ts';
import { updateEnemies } from './enemies/enemies.ts';
import { TICKS_PER_SECOND } from './math/units.ts';
import type { TickContext } from './model/context.ts';
import type { GameEvent } from './model/events.ts';
import type { Entry } from './model/input.ts';
import type { GameWorld, MatchSetup } from './model/world.ts';
import { rulesetOf } from './rulesets/index.ts';
import { applyCommand } from './ships/commands.ts';
import { updatePowerUps } from './ships/power-ups.ts';
import { prepareShips, recordShips, updateShips } from './ships/ships.ts';
import { updateWave } from './waves/waves.ts';
import { moveMissiles } from './weapons/missiles.ts';

export const MAX_MATCH_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** Long enough to watch the last explosion, or for a pilot who is away to come back. */
const ENDING_TICKS = 2 * TICKS_PER_SECOND;

export function createWorld({ ruleset, seed, speedPercent, options }: MatchSetup): GameWorld {
  const rules = rulesetOf(ruleset);
  const world: GameWorld = {
    setup: { ruleset, seed, speedPercent, ...(rules.systems && { options }) },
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
    journey: null,
  };
  if (!rules.systems) return world;
  rules.systems.start(world);
  // With the defaults filled in, as they are after a keyframe.
  return { ...world, setup: { ...world.setup, options: rules.systems.optionsOf(world) } };
}

/** Advances the world by one tick, in place, and reports what happened. */
export function step(world: GameWorld, entry: Entry): GameEvent[] {
  const events: GameEvent[] = [];
  if (!world.over) {
    const { ruleset, speedPercent } = world.setup;
    runSystems({ world, rules: rulesetOf(ruleset), time: speedPercent, events }, entry);
  }
  world.tick++;
  return events;
}

function runSystems(ctx: TickContext, entry: Entry): void {
  prepareShips(ctx);
  for (const command of entry) applyCommand(ctx, command);
  if (ctx.rules.systems) ctx.rules.systems.update(ctx.world, ctx.events);
  else fightWaves(ctx);
  recordShips(ctx);
  checkGameOver(ctx);
}

function fightWaves(ctx: TickContext): void {
  updateShips(ctx);
  updateWave(ctx);
  updateBoss(ctx);
  updateEnemies(ctx);
  moveMissiles(ctx);
  updatePowerUps(ctx);
  collide(ctx);
}

function checkGameOver({ world, events }: TickContext): void {
  const allDown =
    world.lives === 0 && world.ships.length > 0 && world.ships.every((ship) => ship.health === 0);
  world.downTicks = allDown ? world.downTicks + 1 : 0;
  world.over ||= world.downTicks > ENDING_TICKS || world.tick + 1 >= MAX_MATCH_TICKS;
  if (world.over) events.push({ type: 'gameOver' });
}
