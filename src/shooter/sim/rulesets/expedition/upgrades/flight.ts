// Upgrades that reward a way of flying: on the move, standing still, or close to hostile fire.
import type { PilotRules, Upgrade } from '../../../expedition/content.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { TURN } from '../../../math/angles.ts';
import { centre, centreY } from '../../../math/box.ts';
import { clamp, PIXEL, seconds } from '../../../math/units.ts';
import { Key } from '../../../model/input.ts';
import { ShotKind } from '../../../model/kinds.ts';
import type { Ship } from '../../../model/world.ts';
import { box } from '../species.ts';
import { countDown, meter, onBeat, setMeter, trigger } from './meters.ts';
import { atLevel, expire, has, hastenGun, isBeyond, launch } from './shots.ts';
import { heal, shotsNear, show } from './strikes.ts';
import { Trait } from './traits.ts';
import { withSpeed } from './tuning.ts';

/** By the keys, so that a current or a wall that shoves the ship does not count. */
const isSteering = ({ keys }: Ship): boolean =>
  (keys & (Key.up | Key.down | Key.left | Key.right)) !== 0;

const withWiderGraze = (rules: PilotRules): PilotRules => ({
  ...rules,
  grazeRange: rules.grazeRange + 26 * PIXEL,
});

export const TRAIL_LENGTH = 420 * PIXEL;

const AFTERBURNER: Upgrade = {
  id: 'afterburner',
  name: 'Afterburner',
  text: 'Faster, with a trail that burns',
  tune: (rules) => withSpeed(rules, rules.ship.speed + 50),
  onTick(use) {
    const { ctx, pilot } = use;
    if (!isSteering(pilot) || !onBeat(ctx, seconds(0.1))) return;
    const damage = atLevel(use, 14);
    const ember = { weapon: ShotKind.bit, size: box(48, 48), damage, speed: 360 };
    launch(use, { ...ember, traits: Trait.ember }, { x: pilot.x, y: centreY(pilot) }, TURN / 2);
  },
  onFlight(use, ember) {
    if (!has(ember, Trait.ember)) return;
    const [shot] = shotsNear(use.ctx, centre(ember), ember.width >> 1);
    if (shot) {
      show(use, centre(shot));
      eraseShot(shot);
    }
    if (shot || isBeyond(use.pilot, ember, TRAIL_LENGTH)) expire(ember);
  },
};

export const SIEGE_TIME = seconds(0.6);

const SIEGE: Upgrade = {
  id: 'siege',
  name: 'Siege mode',
  text: 'Hold still to fire much faster',
  onTick(use) {
    const { ctx, pilot } = use;
    const change = isSteering(pilot) ? -2 * ctx.time : ctx.time;
    setMeter(use, clamp(meter(use) + change, 0, SIEGE_TIME));
    hastenGun(pilot, ctx.time, ((60 * meter(use)) / SIEGE_TIME) | 0);
  },
};

export const ADRENALINE_TIME = seconds(3);

const ADRENALINE: Upgrade = {
  id: 'adrenaline',
  name: 'Adrenaline',
  text: 'Near misses speed gun and cannon',
  tune: withWiderGraze,
  onGraze(use, shot) {
    setMeter(use, ADRENALINE_TIME);
    show(use, centre(shot), centre(use.pilot));
  },
  onTick(use) {
    const { ctx, pilot } = use;
    if (meter(use) === 0) return;
    countDown(use);
    hastenGun(pilot, ctx.time, 50);
    // The cannon must reach each level by itself, so that it reports it.
    const next = ctx.rules.beams.find(({ charge }) => charge > pilot.charge);
    if (next && pilot.charge > 0) {
      pilot.charge = Math.min(next.charge - 1, pilot.charge + (ctx.time >> 1));
    }
  },
};

const SIPHON: Upgrade = {
  id: 'siphon',
  name: 'Siphon',
  text: 'Near misses repair your hull',
  tune: withWiderGraze,
  onTick: countDown,
  onGraze(use, shot) {
    if (trigger(use, seconds(1)) && heal(use.pilot, 2)) show(use, centre(shot), centre(use.pilot));
  },
};

export const STASIS_RADIUS = 170 * PIXEL;
/** It waits for a shot to come this near, so that it is not spent on one that would miss. */
const STASIS_TRIGGER = 80 * PIXEL;

const STASIS: Upgrade = {
  id: 'stasis',
  name: 'Stasis field',
  text: 'Stops near bullets, every 4 s',
  onTick(use) {
    const { ctx, pilot } = use;
    countDown(use);
    const at = centre(pilot);
    if (shotsNear(ctx, at, STASIS_TRIGGER).length === 0 || !trigger(use, seconds(4))) return;
    for (const shot of shotsNear(ctx, at, STASIS_RADIUS)) eraseShot(shot);
    show(use, at);
  },
};

export const FLIGHT_UPGRADES = [AFTERBURNER, SIEGE, ADRENALINE, SIPHON, STASIS];
