// Upgrades that answer a hit on the ship.
import type { Upgrade } from '../../../expedition/content.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { centre } from '../../../math/box.ts';
import { PIXEL, percent, seconds } from '../../../math/units.ts';
import { countDown, meter, setMeter, trigger } from './meters.ts';
import { atLevel } from './shots.ts';
import { blast, shotsNear, show } from './strikes.ts';

export const AEGIS_TIME = seconds(35);

const AEGIS: Upgrade = {
  id: 'aegis',
  name: 'Aegis',
  text: 'Blocks one hit, then recharges',
  onTick: countDown,
  onDamage(use, damage) {
    if (!trigger(use, AEGIS_TIME)) return damage;
    use.pilot.shield = use.ctx.rules.ship.damageShield;
    show(use, centre(use.pilot));
    return 0;
  },
};

const NOVA_RADIUS = 480 * PIXEL;

const NOVA: Upgrade = {
  id: 'nova',
  name: 'Nova',
  text: 'When hit, blast all around you',
  onDamage(use, damage) {
    const at = centre(use.pilot);
    blast(use, at, NOVA_RADIUS, atLevel(use, 120));
    for (const shot of shotsNear(use.ctx, at, NOVA_RADIUS)) eraseShot(shot);
    return percent(damage, 85);
  },
};

/** Its meter is the number of the sector in which it was last spent. */
const PHOENIX: Upgrade = {
  id: 'phoenix',
  name: 'Phoenix',
  text: 'Survive a fatal hit once a sector',
  onDamage(use, damage) {
    const { ctx, pilot } = use;
    const sector = ctx.world.wave.number;
    if (damage < pilot.health || meter(use) === sector) return damage;
    setMeter(use, sector);
    pilot.health = Math.max(pilot.health, 40);
    pilot.shield = ctx.rules.ship.entryShield;
    show(use, centre(pilot));
    return 0;
  },
};

export const DEFENCE_UPGRADES = [AEGIS, NOVA, PHOENIX];
