// Upgrades for the Force pod and the Bits.
import type { Upgrade } from '../../../expedition/content.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { angleOf, polarX, polarY } from '../../../math/angles.ts';
import { centre, centreX, centreY } from '../../../math/box.ts';
import { distanceSquared } from '../../../math/motion.ts';
import { PIXEL, seconds, travel } from '../../../math/units.ts';
import { EnemyShot, ShotKind } from '../../../model/kinds.ts';
import { giveBits } from '../../../weapons/pods.ts';
import { countDown, onBeat, trigger } from './meters.ts';
import { atLevel, HOMING_TIME, launchLate } from './shots.ts';
import { shockwave, shotsNear, show, targetsNear, zap } from './strikes.ts';
import { Trait } from './traits.ts';
import { withPod } from './tuning.ts';

const MIRROR: Upgrade = {
  id: 'mirror',
  name: 'Mirror pod',
  text: 'Blocked shots fly back, homing',
  onBlock(use, shot) {
    const damage = atLevel(use, 55);
    const back = { weapon: ShotKind.missile, damage, fuel: HOMING_TIME, traits: Trait.reflected };
    launchLate(use, back, centre(shot), angleOf(0 - shot.dx, 0 - shot.dy));
  },
};

export const MAGNET_RADIUS = 110 * PIXEL;

const MAGNET: Upgrade = {
  id: 'magnet',
  name: 'Magnet pod',
  text: 'Your pod pulls bullets into it',
  onTick({ ctx, pilot }) {
    const { force } = pilot;
    if (!force) return;
    const stride = travel(520, ctx.time);
    for (const shot of shotsNear(ctx, centre(force), MAGNET_RADIUS)) {
      if (shot.kind === EnemyShot.shell) continue;
      // One that is nearer to a ship could be pulled through it.
      const gap = distanceSquared(shot, force);
      if (ctx.world.ships.some((ship) => distanceSquared(shot, ship) < gap)) continue;
      const angle = angleOf(centreX(force) - centreX(shot), centreY(force) - centreY(shot));
      shot.dx = polarX(angle, stride);
      shot.dy = polarY(angle, stride);
    }
  },
};

const STORM: Upgrade = {
  id: 'storm',
  name: 'Storm pod',
  text: 'Your pod zaps whatever is near it',
  onTick(use) {
    const { force } = use.pilot;
    if (!force || !onBeat(use.ctx, seconds(0.4))) return;
    for (const creature of targetsNear(use.ctx, centre(force), 340 * PIXEL).slice(0, 2)) {
      zap(use, centre(force), creature, atLevel(use, 16));
    }
  },
};

const WRECKER_RADIUS = 260 * PIXEL;

const WRECKER: Upgrade = {
  id: 'wrecker',
  name: 'Wrecking ball',
  text: 'Your pod explodes near enemies',
  tune: (rules) => withPod(rules, { speed: 1700, climb: 420, contactDamage: 50 }),
  onTick(use) {
    countDown(use);
    const { force } = use.pilot;
    if (!force || targetsNear(use.ctx, centre(force), WRECKER_RADIUS).length === 0) return;
    if (trigger(use, seconds(1))) shockwave(use, centre(force), WRECKER_RADIUS, atLevel(use, 50));
  },
};

const BITS: Upgrade = {
  id: 'bits',
  name: 'Bits',
  text: 'Two orbiting guns that stop shots',
  tune: (rules) => ({
    ...rules,
    bit: { ...rules.bit, damagePerSecond: 14, shotSpeed: 1100, orbit: 64 * PIXEL },
  }),
  onTick(use) {
    const { ctx, pilot } = use;
    giveBits(ctx, pilot);
    for (const bit of pilot.bits) {
      for (const shot of shotsNear(ctx, centre(bit), bit.width >> 1)) {
        if (shot.kind === EnemyShot.shell) continue;
        show(use, centre(shot));
        eraseShot(shot);
      }
    }
  },
};

export const POD_UPGRADES = [MIRROR, MAGNET, STORM, WRECKER, BITS];
