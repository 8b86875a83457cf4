import { playBotMatch, type Teammate } from '../../src/shooter/bots/index.ts';
import { ShotKind, TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';

/** What one headless match came to. Times are in seconds. */
export function outcomeOf(ruleset: string, seed: number, team: readonly Teammate[]) {
  const outcome = {
    wave: 0,
    seconds: 0,
    score: 0,
    keyChanges: 0,
    hurt: 0,
    damage: Object.values(ShotKind).map(() => 0),
    bossesSeenAt: [] as number[],
    bossFights: [] as number[],
    /** Of the enemies in the waves before the first boss. */
    earlyKills: 0,
    earlyEnemies: new Set<number>(),
  };
  for (const { world, entry, events } of playBotMatch({ ruleset, seed, speedPercent: 100 }, team)) {
    const seconds = world.tick / TICKS_PER_SECOND;
    const early = outcome.bossesSeenAt.length === 0;
    outcome.keyChanges += entry.length;
    if (early) for (const { id } of world.enemies) outcome.earlyEnemies.add(id);
    for (const event of events) {
      if (event.type === 'bossWarning') outcome.bossesSeenAt.push(seconds);
      if (event.type === 'bossKilled') {
        outcome.bossFights.push(seconds - (outcome.bossesSeenAt.at(-1) ?? 0));
      }
      if (event.type === 'enemyKilled' && early) outcome.earlyKills++;
      if (event.type === 'shipDamaged') outcome.hurt += event.damage;
    }
    if (!world.over) continue;
    outcome.wave = world.wave.number;
    outcome.seconds = seconds;
    for (const { tally } of world.ships) {
      outcome.score += tally.score / team.length;
      outcome.damage = outcome.damage.map((sum, kind) => sum + (tally.weaponDamage[kind] ?? 0));
    }
  }
  return outcome;
}

export type Outcome = ReturnType<typeof outcomeOf>;
