import { describe, expect, it } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { stage } from './stage.ts';

const COMB = '%%%%%%.......%%%%%';
const broken = (on) => on.events.filter(({ type }) => type === 'wallBroken').length;

describe('the Hive', () => {
  it('has eggs that warn, and then hatch', () => {
    const on = stage('hive');
    const egg = on.add('egg', 1600, 900);
    on.until(() => egg.brain.warning > 0);
    expect(on.until(() => egg.health === 0)).toBeGreaterThan(1);
    expect(on.all('larva')).toHaveLength(3);
  });

  it('has burrowers that dig towards a ship', () => {
    const on = stage('hive', { column: COMB });
    const burrower = on.add('burrower', 60, 200, { heading: 1 });
    on.play(90);
    expect(on.at(burrower).y).toBe(540);
    expect(broken(on)).toBeGreaterThan(10);
  });

  it('has blisters that clear the comb round them', () => {
    const on = stage('hive', { column: COMB });
    const blister = on.add('blister', 1000, 540);
    on.until(() => blister.health === 0, Key.fire);
    expect(broken(on)).toBeGreaterThanOrEqual(7);
  });
});

describe('the Queen', () => {
  it('hides her abdomen from the front until she turns to lay', () => {
    const on = stage('hive', { boss: true, ship: [200, 540] });
    const [abdomen] = on.all('queen-abdomen');
    const isHurt = () => abdomen.health < abdomen.brain.maxHealth;
    expect(on.until(isHurt, Key.fire)).toBeGreaterThan(4);
    on.until(() => on.at(abdomen).x < on.at(on.all('queen-head')[0]).x);
  });
});
