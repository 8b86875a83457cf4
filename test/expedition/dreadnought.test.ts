import { describe, expect, it } from 'vitest';
import { Key } from '../../src/shooter/sim/index.ts';
import { stage } from './stage.ts';

describe('the Dreadnought', () => {
  it('falls silent for six seconds when its radar is shot', () => {
    const on = stage('dreadnought');
    const radar = on.add('radar', 700, 540);
    const battery = on.add('battery', 1900, 900);
    on.until(() => radar.health === 0, Key.fire);
    const { shots } = battery;
    expect(on.until(() => battery.shots > shots)).toBeGreaterThanOrEqual(6);
  });

  it('keeps its fighters in the hangar until a ship is near, and then sends them after it', () => {
    const on = stage('dreadnought', { ship: [900, 300] });
    const hangar = on.add('hangar', 1900, 1000);
    on.until(() => on.all('fighter').length > 0);
    expect(on.at(hangar).x).toBeLessThan(1400);
    on.until(() => on.all('fighter').some((each) => on.at(each).x < 900 && each.dx > 0));
  });

  it('throws flak that bursts into a ring', () => {
    const on = stage('dreadnought');
    on.add('flak-gun', 1800, 1000);
    on.until(() => on.world.enemyMissiles.length > 0);
    expect(on.world.enemyMissiles).toHaveLength(8);
    expect(on.all('flak-shell')).toEqual([]);
  });
});

describe('the Sovereign', () => {
  it.each([0, 1, 2])('can have gun %i shot from straight ahead', (index) => {
    const on = stage('dreadnought', { boss: true });
    const gun = on.all('sovereign-gun')[index];
    on.until(() => {
      on.moveShip(800, on.at(gun).y);
      return gun.health === 0;
    }, Key.fire);
    expect(on.all('sovereign-bridge')[0].brain.armoured).toBe(true);
  });

  it('bares its bridge without its guns, and brings it down to mid-field', () => {
    const on = stage('dreadnought', { boss: true });
    const [bridge] = on.all('sovereign-bridge');
    on.remove('sovereign-gun');
    expect(bridge.brain.armoured).toBe(false);
    expect(on.until(() => on.at(bridge).y > 500)).toBeLessThan(10);
  });
});
