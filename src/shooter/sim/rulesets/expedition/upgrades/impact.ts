// Upgrades that change what a hit or a kill does.
import type { Creature, Upgrade } from '../../../expedition/content.ts';
import { centre } from '../../../math/box.ts';
import { PIXEL, percent, seconds } from '../../../math/units.ts';
import { afterFiring, countDown, trigger } from './meters.ts';
import { atLevel, has, isBeyond, launch } from './shots.ts';
import { blast, nearestIn, shockwave, targetsNear, zap } from './strikes.ts';
import { Trait } from './traits.ts';

const LEAPS = 3;
const LEAP_RANGE = 300 * PIXEL;

const CHAIN_LIGHTNING: Upgrade = {
  id: 'chain-lightning',
  name: 'Chain lightning',
  text: 'Hits arc on to three more enemies',
  onTick: countDown,
  onShot(_, missile) {
    missile.traits |= Trait.charged;
  },
  onHit(use, creature, missile) {
    if (!trigger(use, seconds(0.6))) return;
    const damage = atLevel(use, 14);
    const struck: Creature[] = [creature];
    zap(use, { x: missile.x - missile.dx, y: missile.y - missile.dy }, creature, damage);
    let from = centre(creature);
    while (struck.length <= LEAPS) {
      const next = targetsNear(use.ctx, from, LEAP_RANGE).find((each) => !struck.includes(each));
      if (!next) return;
      struck.push(next);
      zap(use, from, next, damage);
      from = centre(next);
    }
  },
};

const FLAK: Upgrade = {
  id: 'flak',
  name: 'Flak',
  text: 'Adds shells that burst on a hit',
  onVolley(use) {
    if (!afterFiring(use, seconds(1))) return;
    launch(use, { damage: atLevel(use, 8), speed: 900, traits: Trait.shell }, centre(use.pilot), 0);
  },
  onHit(use, creature, missile) {
    if (!has(missile, Trait.shell)) return;
    missile.traits &= ~Trait.shell;
    blast(use, nearestIn(creature, centre(missile)), 140 * PIXEL, atLevel(use, 26));
  },
};

export const POINT_BLANK_RANGE = 460 * PIXEL;

const POINT_BLANK: Upgrade = {
  id: 'point-blank',
  name: 'Point blank',
  text: 'Far more damage up close',
  onShot(_, missile) {
    missile.damage = percent(missile.damage, 167);
    missile.traits |= Trait.hot;
  },
  onFlight({ pilot }, missile) {
    if (!has(missile, Trait.hot) || !isBeyond(pilot, missile, POINT_BLANK_RANGE)) return;
    missile.damage = percent(missile.damage, 60);
    missile.traits &= ~Trait.hot;
  },
};

/** A blast may kill, and so set off another. That ends, since a creature dies only once. */
const VOLATILE: Upgrade = {
  id: 'volatile',
  name: 'Volatile',
  text: 'Kills explode, and set off more',
  onKill(use, creature) {
    const [radius, damage] = creature.brain.part ? [300, 120] : [140, 30];
    blast(use, centre(creature), radius * PIXEL, atLevel(use, damage));
  },
};

const STUN_RADIUS = 220 * PIXEL;

const STUN: Upgrade = {
  id: 'stun',
  name: 'Stun pulse',
  text: 'Hits freeze foes and wipe bullets',
  onTick: countDown,
  onHit(use, creature) {
    if (!trigger(use, seconds(2.5))) return;
    const { ctx } = use;
    shockwave(use, centre(creature), STUN_RADIUS, atLevel(use, 45));
    for (const { id, brain } of targetsNear(ctx, centre(creature), STUN_RADIUS)) {
      // A beam that paused would come back with no warning.
      if (ctx.journey.rays.some((ray) => ray.id === id)) continue;
      brain.stunned = Math.max(brain.stunned, seconds(brain.part ? 0.6 : 1.6));
    }
  },
};

export const IMPACT_UPGRADES = [CHAIN_LIGHTNING, FLAK, POINT_BLANK, VOLATILE, STUN];
