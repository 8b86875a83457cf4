import { describe, expect, it } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { stage } from './stage.ts';

describe('the Graveyard', () => {
  it('has hulks that only the tail pod hurts', () => {
    const on = stage('graveyard', { ship: [1200, 540] });
    const hulk = on.add('hulk', 1800, 540);
    on.play(24, Key.fire);
    expect(hulk.health).toBe(hulk.brain.maxHealth);
    on.moveShip(1800, 540);
    on.play(1, Key.nextWeapon);
    expect(on.until(() => hulk.health === 0, Key.fire)).toBeLessThan(4);
  });

  it('has jackals that line up, show their line, and keep to it', () => {
    const on = stage('graveyard');
    const jackal = on.add('jackal', -260, 200, { heading: 1 });
    on.until(() => on.world.journey.rays.length > 0);
    expect(on.at(jackal).y).toBe(540);
    on.moveShip(400, 300);
    expect(on.until(() => jackal.dx > 0)).toBeGreaterThan(0.8);
    on.until(() => on.at(jackal).x > 1000);
    expect(on.at(jackal).y).toBe(540);
  });

  it('has raiders that steer round a wreck', () => {
    const on = stage('graveyard', { column: '...###............' });
    const raider = on.add('raider', -100, 270, { heading: 1 });
    on.until(() => raider.x > 0);
    expect(Math.abs(on.at(raider).y - 270)).toBeGreaterThanOrEqual(110);
  });

  it.each([
    ['bursts if it is left', 0, 8],
    ['does nothing if it is shot', Key.fire, 0],
  ])('has a mine that %s', (_, keys, shots) => {
    const on = stage('graveyard');
    const mine = on.add('mine', 1500, 540);
    on.until(() => mine.health === 0, keys);
    expect(on.events.filter(({ type }) => type === 'enemyFired')).toHaveLength(shots);
  });
});

describe('the Revenant', () => {
  it('shows its lane before each change of sides, and keeps to it', () => {
    const on = stage('graveyard', { boss: true });
    const { journey } = on.world;
    const [core] = on.all('revenant-core');
    for (const side of [150, 1560]) {
      on.until(() => journey.rays.length > 0);
      const { y } = on.at(core);
      expect(on.until(() => core.dx !== 0)).toBeGreaterThan(1.4);
      on.until(() => on.at(core).x === side);
      expect(on.at(core).y).toBe(y);
    }
  });
});
