import { expect, test } from 'vitest';
import { stage } from './stage.ts';

test('the Regent opens one stage at a time', () => {
  const on = stage('citadel', { boss: true });
  const stages = ['battery', 'eye', 'mask', 'heart'].map((part) => `regent-${part}`);
  for (const part of stages) {
    const open = stages.filter((id) => on.all(id).some(({ brain }) => !brain.armoured));
    expect(open).toEqual([part]);
    on.remove(part);
  }
  expect(on.world.journey.boss).toBeNull();
});

test('a lancer holds its height from its warning until its beam is out', () => {
  const on = stage('citadel', { ship: [200, 100] });
  const lancer = on.add('lancer', 1800, 900);
  on.until(() => lancer.brain.warning > 0);
  const { y } = lancer;
  on.until(() => on.world.journey.rays[0]?.live);
  expect(lancer.y).toBe(y);
  on.until(() => lancer.y < y);
  expect(on.world.journey.rays).toEqual([]);
});
