import { describe, expect, it } from 'vitest';
import { stage } from './stage.ts';

describe('the Foundry', () => {
  it('has saws that run from floor to ceiling', () => {
    const on = stage('foundry', { column: '######......######' });
    const saw = on.add('saw', 1800, 540);
    const heights = Array.from({ length: 80 }, () => {
      on.play(1);
      return on.at(saw).y;
    });
    expect(Math.abs(Math.min(...heights) - 415)).toBeLessThan(7);
    expect(Math.abs(Math.max(...heights) - 665)).toBeLessThan(7);
  });
});

describe('the Forge', () => {
  it('shows the line of a blow for a second, and strikes along it', () => {
    const on = stage('foundry', { boss: true, ship: [400, 700] });
    const [hammer] = on.all('forge-hammer');
    on.until(() => on.world.journey.rays.length > 0);
    const { x } = on.at(hammer);
    on.moveShip(400, 300);
    expect(on.until(() => on.at(hammer).x < x)).toBeGreaterThanOrEqual(1);
    on.until(() => on.at(hammer).x < 400);
    expect(on.at(hammer).y).toBe(700);
  });

  it('loses a rod with each hammer, and its doors with the last', () => {
    const on = stage('foundry', { boss: true });
    on.all('forge-hammer')[0].health = 0;
    on.play(2);
    expect(on.all('forge-rod').map(({ weave }) => weave)).toEqual([1, 1]);
    expect(on.all('forge-door')).toHaveLength(2);
    on.remove('forge-hammer');
    expect([...on.all('forge-rod'), ...on.all('forge-door')]).toEqual([]);
  });
});
