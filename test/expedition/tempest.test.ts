import { describe, expect, it } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { stage } from './stage.ts';

describe('the Tempest', () => {
  it('has a squall come over a ship, and strike where its warning was', () => {
    const on = stage('tempest');
    on.add('squall', 900, 90);
    const { journey } = on.world;
    on.until(() => journey.rays.length > 0);
    expect(journey.rays[0]).toMatchObject({ x: 40_000, live: false });
    on.moveShip(800, 540);
    expect(on.until(() => journey.rays[0].live)).toBeGreaterThan(1);
    expect(journey.rays[0].x).toBe(40_000);
  });

  it('has jellies that ride a current, and stay on the field', () => {
    const on = stage('tempest', { column: '^'.repeat(18) });
    const jelly = on.add('jelly', 1800, 300);
    on.play(120);
    expect(on.at(jelly).y).toBeGreaterThan(0);
    expect(on.at(jelly).y).toBeLessThan(80);
  });

  it('has jellies that let go of a ring of shots when popped', () => {
    const on = stage('tempest');
    const jelly = on.add('jelly', 1000, 540);
    on.until(() => jelly.health === 0, Key.fire);
    expect(on.world.enemyMissiles).toHaveLength(6);
  });
});

describe('the Maelstrom', () => {
  const secondsOpen = (on) => {
    const [eye] = on.all('maelstrom-eye');
    let ticks = 0;
    for (let tick = 0; tick < 140; tick++) {
      on.play(1);
      if (!eye.brain.armoured) ticks++;
    }
    return ticks / 20;
  };

  it('blinks while it has a conductor, and then stays open', () => {
    const on = stage('tempest', { boss: true });
    expect(secondsOpen(on)).toBe(3.5);
    on.remove('maelstrom-conductor');
    expect(secondsOpen(on)).toBe(7);
  });
});
