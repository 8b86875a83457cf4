import { describe, expect, it } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { stage } from './stage.ts';

describe('the Prism', () => {
  it('has sentries that can be hurt only around their attack', () => {
    const on = stage('prism');
    const sentry = on.add('sentry', 900, 540);
    on.until(() => sentry.health < sentry.brain.maxHealth, Key.fire);
    expect(sentry.brain.armoured).toBe(false);
    expect(on.events.some(({ by }) => by === 'armour')).toBe(true);
  });

  it('has sweepers that show where a sweep will end', () => {
    const on = stage('prism');
    on.add('sweeper', 1700, 1000);
    const { journey } = on.world;
    on.until(() => journey.rays.length === 2);
    const [start, end] = journey.rays.map(({ angle }) => angle);
    on.until(() => journey.rays[0].live);
    const swept = [];
    on.until(() => !journey.rays[0] || !swept.push(journey.rays[0].angle));
    expect([Math.min(...swept) >= end, Math.max(...swept) <= start]).toEqual([true, true]);
    expect(swept.at(-1) - end).toBeLessThan(4);
  });

  it('has shards that break in two', () => {
    const on = stage('prism');
    const shard = on.add('shard', 1200, 540);
    on.until(() => shard.health === 0, Key.fire);
    expect(on.all('splinter')).toHaveLength(2);
  });

  it('has a Lens that falls with its core, whatever plates are left', () => {
    const on = stage('prism', { boss: true });
    expect(on.all('lens-plate')).toHaveLength(8);
    on.remove('lens-core');
    expect([on.world.journey.boss, on.world.enemies]).toEqual([null, []]);
  });
});
