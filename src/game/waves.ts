import { spawnEnemy } from './enemies.ts';
import { enemyId } from './ids.ts';
import type { Turn } from './turn.ts';
import { planWave } from './wave-plan.ts';

export function runWave(turn: Turn): void {
  const { wave, enemies } = turn.world;
  if (wave.resting) {
    wave.clock += turn.time;
    if (wave.number === 0 || wave.clock >= turn.rules.waves.breather) startWave(turn);
  } else if (wave.entered < wave.spawns.length) {
    sendEnemies(turn);
  } else if (enemies.length === 0) {
    finishWave(turn);
  }
}

function startWave({ world, rules, events }: Turn): void {
  const { wave } = world;
  let flying = 0;
  for (const ship of world.ships) {
    ship.flawless = ship.health > 0;
    // A wreck that is about to take a spare life will meet this wave too.
    if (ship.health > 0 || world.lives > 0) flying++;
  }
  wave.number++;
  wave.clock = 0;
  wave.resting = false;
  wave.spawns = planWave(rules, world.setup.seed, wave.number, flying);
  wave.entered = 0;
  events.push({ type: 'waveStarted', wave: wave.number });
}

/** At the cap the wave's clock waits, so those still to come keep their spacing. */
function sendEnemies(turn: Turn): void {
  const { wave, enemies } = turn.world;
  let spawn = wave.spawns[wave.entered];
  while (spawn && spawn.at <= wave.clock) {
    if (enemies.length >= turn.rules.caps.enemies) return;
    spawnEnemy(turn, enemyId(wave.number, wave.entered), spawn);
    spawn = wave.spawns[++wave.entered];
  }
  wave.clock += turn.time;
}

function finishWave({ world, rules, events }: Turn): void {
  const { wave } = world;
  const points = rules.waves.bonus;
  wave.resting = true;
  wave.clock = 0;
  for (const { flawless, seat, tally } of world.ships) {
    if (!flawless) continue;
    tally.score += points;
    events.push({ type: 'waveBonus', wave: wave.number, seat, points });
  }
}
