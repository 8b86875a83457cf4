import { spawnBoss } from '../enemies/boss.ts';
import { spawnEnemy } from '../enemies/enemies.ts';
import type { TickContext } from '../model/context.ts';
import { enemyId } from '../model/ids.ts';
import type { GameWorld, Ship } from '../model/world.ts';
import { planWave, pressureOf, scriptOf } from './wave-plan.ts';

export function updateWave(ctx: TickContext): void {
  const { world, rules, time } = ctx;
  const { wave } = world;
  const { boss } = scriptOf(rules, wave.number);
  if (wave.resting) {
    wave.clock += time;
    const { breather } = boss === undefined ? rules.waves : rules.bossFight;
    if (wave.number === 0 || wave.clock >= breather) startWave(ctx);
  } else if (isOver(ctx, boss !== undefined)) {
    finishWave(ctx);
  } else if (spawnDue(ctx)) {
    // At the cap the wave's clock waits, so those still to come keep their spacing.
    const untilBoss = rules.bossFight.warning - wave.clock;
    if (boss !== undefined && untilBoss > 0 && untilBoss <= time)
      spawnBoss(ctx, boss, pilotsFlying(world));
    wave.clock += time;
  }
}

function isOver({ world, rules }: TickContext, hasBoss: boolean): boolean {
  const { clock, entered, spawns } = world.wave;
  if (entered < spawns.length) return false;
  if (hasBoss) return clock >= rules.bossFight.warning && !world.boss;
  return world.enemies.length === 0 || clock >= (spawns.at(-1)?.at ?? 0) + rules.waves.linger;
}

/** A wreck that is about to take a spare life counts too. */
function pilotsFlying({ ships, lives }: GameWorld): number {
  return ships.filter(({ health }) => health > 0 || lives > 0).length;
}

function startWave({ world, rules, events }: TickContext): void {
  const { wave } = world;
  const pilots = pilotsFlying(world);
  wave.number++;
  wave.clock = 0;
  wave.resting = false;
  wave.spawns = planWave(rules, world.setup.seed, wave.number, pilots);
  wave.entered = 0;
  wave.pressure = pressureOf(rules, wave.number, pilots);
  for (const ship of world.ships) reachWave(ship, wave.number);
  events.push({ type: 'waveStarted', wave: wave.number });
  const { boss } = scriptOf(rules, wave.number);
  if (boss !== undefined) events.push({ type: 'bossWarning', kind: boss });
}

function reachWave(ship: Ship, wave: number): void {
  ship.flawless = ship.health > 0;
  if (wave === 1) {
    ship.unhurt = ship.flawless;
    ship.undying = ship.flawless;
  }
  if (ship.unhurt) ship.tally.waveUnhurt = wave;
  if (ship.undying) ship.tally.waveUndying = wave;
}

/** False if the cap held back an enemy that is due. */
function spawnDue(ctx: TickContext): boolean {
  const { wave, enemies } = ctx.world;
  let spawn = wave.spawns[wave.entered];
  while (spawn && spawn.at <= wave.clock) {
    if (enemies.length >= ctx.rules.caps.enemies) return false;
    spawnEnemy(ctx, enemyId(wave.number, wave.entered), spawn, ctx.rules.enemyEntryX, false);
    spawn = wave.spawns[++wave.entered];
  }
  return true;
}

function finishWave({ world, rules, events }: TickContext): void {
  const { wave } = world;
  const points = rules.waves.bonus;
  wave.resting = true;
  wave.clock = 0;
  for (const { flawless, seat, tally } of world.ships) {
    if (!flawless) continue;
    tally.score += points;
    tally.flawlessWaves++;
    events.push({ type: 'waveBonus', wave: wave.number, seat, points });
  }
}
