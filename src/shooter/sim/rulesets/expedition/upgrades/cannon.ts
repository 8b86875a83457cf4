// Upgrades for the wave cannon.
import type { Upgrade } from '../../../expedition/content.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { centre, centreY, expanded, intersects } from '../../../math/box.ts';
import { PIXEL, percent, seconds } from '../../../math/units.ts';
import { ShotKind } from '../../../model/kinds.ts';
import { row } from '../../../model/ruleset.ts';
import { afterFiring } from './meters.ts';
import { atLevel, has, isBeam, launch } from './shots.ts';
import { blast, liveShots, nearestIn, show } from './strikes.ts';
import { Trait } from './traits.ts';
import { withBeams } from './tuning.ts';

/** How far outside its own box that a beam eats shots. */
export const ERASER_REACH = 70 * PIXEL;
const MAX_BEAM_DAMAGE = 2000;

const ERASER: Upgrade = {
  id: 'eraser',
  name: 'Devourer',
  text: 'Your beam eats bullets and grows',
  tune: (rules) => withBeams(rules, ({ damage }) => ({ damage: percent(damage, 125) })),
  onShot(_, missile) {
    if (isBeam(missile)) missile.traits |= Trait.erasing;
  },
  onFlight(use, beam) {
    if (!has(beam, Trait.erasing)) return;
    const maw = expanded({ ...beam, width: beam.width + beam.dx }, ERASER_REACH);
    for (const shot of liveShots(use.ctx)) {
      if (!intersects(shot, maw)) continue;
      show(use, centre(shot), centre(beam));
      eraseShot(shot);
      if (beam.damage < MAX_BEAM_DAMAGE) beam.damage += 15;
    }
  },
};

const QUICK_CHARGE: Upgrade = {
  id: 'quick-charge',
  name: 'Quick charge',
  text: 'The cannon charges twice as fast',
  tune: (rules) => withBeams(rules, ({ charge }) => ({ charge: charge >> 1, pierces: true })),
};

const OVERCHARGE: Upgrade = {
  id: 'overcharge',
  name: 'Overcharge',
  text: 'Wider beams that explode on a hit',
  tune: (rules) => withBeams(rules, ({ height }) => ({ height: percent(height, 150) })),
  onShot(_, missile) {
    if (isBeam(missile)) missile.traits |= Trait.overcharged;
  },
  onHit(use, creature, beam) {
    if (!has(beam, Trait.overcharged)) return;
    // Only its first hit, or a boss's parts would each be caught in every other's blast.
    beam.traits &= ~Trait.overcharged;
    const radius = (90 + 50 * beam.power) * PIXEL;
    blast(use, nearestIn(creature, centre(beam)), radius, percent(beam.damage, 80));
  },
};

export const CAPACITOR_TIME = seconds(3.5);
const CAPACITOR_LEVEL = 2;

const CAPACITOR: Upgrade = {
  id: 'capacitor',
  name: 'Capacitor',
  text: 'Steady fire lets off free beams',
  onVolley(use) {
    if (!afterFiring(use, CAPACITOR_TIME)) return;
    const { ctx, pilot } = use;
    const size = row(ctx.rules.beams, CAPACITOR_LEVEL - 1);
    const damage = atLevel(use, size.damage);
    const beam = { weapon: ShotKind.beam, size, damage, speed: size.speed, power: CAPACITOR_LEVEL };
    const at = { x: pilot.x + pilot.width + (size.width >> 1), y: centreY(pilot) };
    const id = launch(use, beam, at, 0)?.id;
    if (id === undefined) return;
    ctx.events.push({ type: 'beamFired', id, seat: pilot.seat, level: CAPACITOR_LEVEL, ...at });
  },
};

export const CANNON_UPGRADES = [ERASER, QUICK_CHARGE, OVERCHARGE, CAPACITOR];
