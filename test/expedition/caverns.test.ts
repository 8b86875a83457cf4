import { describe, expect, it } from 'vitest';
import { stage } from './stage.ts';

describe('the Caverns', () => {
  it('have stalactites that shake as a ship nears, then fall and shatter', () => {
    const on = stage('caverns', { column: '##..............##' });
    const stalactite = on.add('stalactite', 1400, 170, { weave: -1 });
    on.until(() => stalactite.brain.warning > 0);
    expect(on.at(stalactite).x).toBeLessThan(850);
    on.moveShip(100, 540);
    expect(on.until(() => on.at(stalactite).y > 170)).toBeGreaterThanOrEqual(0.6);
    on.until(() => stalactite.health === 0);
    expect(on.at(stalactite).y).toBeGreaterThan(900);
  });

  it('have bats that find the tunnel', () => {
    const on = stage('caverns', { column: '#######....#######' });
    const bat = on.add('cave-bat', 1900, 200);
    on.play(30);
    expect(on.at(bat).y).toBeGreaterThan(410);
  });
});

describe('the Geode Worm', () => {
  const widestGap = (on) => {
    const body = on.world.enemies.filter(({ brain }) => brain.part).map(on.at);
    return Math.max(
      ...body.slice(1).map(({ x, y }, n) => Math.hypot(x - body[n].x, y - body[n].y)),
    );
  };

  it('closes up when segments are shot off', () => {
    const on = stage('caverns', { boss: true });
    expect(widestGap(on)).toBeLessThan(100);
    on.remove('worm-crystal');
    expect(widestGap(on)).toBeGreaterThan(200);
    on.play(100);
    expect(widestGap(on)).toBeLessThan(100);
  });

  it('opens its head once its crystals are gone, and holds still for its beam', () => {
    const on = stage('caverns', { boss: true });
    const [head] = on.all('worm-head');
    expect(head.brain.armoured).toBe(true);
    on.remove('worm-crystal');
    expect(head.brain.armoured).toBe(false);
    const { journey } = on.world;
    on.until(() => journey.rays.length > 0);
    const { x, y, angle } = journey.rays[0];
    on.until(() => journey.rays[0].live);
    expect(journey.rays[0]).toMatchObject({ x, y, angle });
  });
});
