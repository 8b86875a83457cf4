import {
  chargeLevel,
  chargeProgress,
  type Missile,
  PIXEL,
  type Ruleset,
  type Ship,
} from '../../../sim/index.ts';
import { BEAM_HEAD, hash, TURN } from '../../art/index.ts';
import { type Point, towards } from '../interpolation.ts';
import type { Scene } from '../scene.ts';

/** The length of a beam's wake for each level of charge, in field pixels. */
const WAKE = 300;
const COIL_STEP = 14;
const RING_SPACING = 130;
const CRACKLE_MS = 60;
const INTAKE_MS = 420;

/** A beam as it is drawn: `length` runs back from its head, and `thickness` is its hitbox's height. */
interface Beam extends Point {
  readonly length: number;
  readonly thickness: number;
  readonly tint: number;
  readonly opacity: number;
}

/** The wave cannon: the glow that gathers at a muzzle, and the beam that it becomes. */
export function createCannon({ atlas, shapes, layers, reducedMotion, seatTint }: Scene) {
  const { glow, disc, flare, spark, plume, shockwave } = shapes;
  const bow = atlas.add(BEAM_HEAD);
  const { underglow, light } = layers;

  /** A jagged arc, which takes a new path many times a second. */
  function drawLightning(from: Point, to: Point, seed: number, opacity: number, now: number): void {
    if (reducedMotion) return;
    const roll = Math.floor(now / CRACKLE_MS) * 16 + seed;
    const jag = 12 + Math.hypot(to.x - from.x, to.y - from.y) / 7;
    let last = from;
    for (let kink = 1; kink <= 6; kink++) {
      const next = {
        x: from.x + ((to.x - from.x) * kink) / 6 + (hash(roll, kink) - 0.5) * jag,
        y: from.y + ((to.y - from.y) * kink) / 6 + (hash(roll, kink + 8) - 0.5) * jag,
      };
      light.span(disc, last, next, 2.6, 1.15).shade(opacity * (1 - kink / 9));
      last = next;
    }
  }

  /** Two strands wound round the beam. They stand still in space while the head flies on. */
  function drawCoils({ x, y, length, thickness, tint, opacity }: Beam, clock: number): void {
    for (const side of [-1, 1]) {
      let last = { x, y };
      for (let back = COIL_STEP; back < length; back += COIL_STEP) {
        const left = 1 - back / length;
        const swell = Math.min(1, back / 90) * (0.45 + 0.35 * left);
        const next = {
          x: x - back,
          y: y + side * thickness * swell * Math.sin((x - back) / 44 + clock / 70),
        };
        underglow.span(glow, last, next, 26, 4).shade(opacity * left, tint);
        underglow.span(disc, last, next, 1 + 3 * left, 1.5).shade(opacity * left);
        last = next;
      }
    }
  }

  function drawRings({ x, y, length, thickness, tint, opacity }: Beam): void {
    for (let back = x % RING_SPACING; back < length; back += RING_SPACING) {
      const age = back / length;
      const size = (thickness * (1.3 + 1.7 * Math.sqrt(age))) / shockwave.height;
      light.put(shockwave, x - back, y, size * 0.3, size).shade(opacity * (1 - age), tint);
    }
  }

  function drawShaft({ x, y, length, thickness, tint, opacity }: Beam): void {
    const head = { x, y };
    const tail = { x: x - length, y };
    const size = (thickness * 1.6) / BEAM_HEAD.height;
    underglow.span(glow, tail, head, thickness * 3.6, 1.5).shade(0.6 * opacity, tint);
    underglow.span(plume, tail, head, thickness * 1.5).shade(opacity, tint);
    underglow.span(plume, tail, head, thickness * 0.8).shade(opacity);
    underglow.put(glow, x - thickness * 0.7, y, size * 3.4, size * 2.6).shade(opacity, tint);
    light.put(bow, x - thickness * 0.7, y, size * 1.2, size * 1.15).shade(opacity, tint);
    light.put(bow, x - thickness * 0.6, y, size, size * 0.7).shade(opacity);
  }

  /** Sparks that are sucked into a charge. */
  function drawIntake(at: Point, radius: number, count: number, tint: number, now: number): void {
    for (let mote = 0; mote < count; mote++) {
      const cycle = now / INTAKE_MS + hash(mote, 1);
      const heading = hash(mote, Math.floor(cycle)) * TURN;
      const { x, y } = towards(at, heading, -(radius + 80 * (1 - (cycle % 1) ** 2)));
      light
        .put(spark, x, y, 0.9, 0.7)
        .turn(heading)
        .shade(cycle % 1, tint);
    }
  }

  return {
    /** `centre` is the hitbox's, and the wake reaches back no farther than `startX`. */
    drawBeam(missile: Missile, centre: Point, startX: number, opacity: number, now: number): void {
      const { power, seat } = missile;
      const x = centre.x + missile.width / PIXEL / 2;
      const thickness = Math.max(missile.height / PIXEL, 12 + 14 * power);
      const length = Math.max(thickness, Math.min(x - startX, WAKE * power));
      const beam = { x, y: centre.y, length, thickness, opacity, tint: seatTint(seat) };
      drawShaft(beam);
      if (power >= 2) drawCoils(beam, reducedMotion ? 0 : now);
      if (power < 3) return;
      drawRings(beam);
      for (const [seed, side] of [-1.2, 1.2, -0.6, 0.6].entries()) {
        const end = { x: x - (length * 0.3) / Math.abs(side), y: beam.y + side * thickness };
        drawLightning({ x: x - thickness / 2, y: beam.y }, end, seed, opacity, now);
      }
    },
    /** The glow swells with the charge, and one bead circles it for each level reached. */
    drawCharge(rules: Ruleset, ship: Ship, muzzle: Point, opacity: number, now: number): void {
      const level = chargeLevel(rules, ship);
      const tint = seatTint(ship.seat);
      const clock = reducedMotion ? 0 : now;
      const radius = (4 + chargeProgress(rules, ship) / 60) * (1 + 0.07 * Math.sin(clock / 35));
      const x = muzzle.x + radius * 0.8;
      const { y } = muzzle;
      underglow.put(glow, x, y, radius / 6).shade(opacity, tint);
      light.put(disc, x, y, (2 * radius) / disc.height).shade(0.7 * opacity, tint);
      light.put(glow, x, y, radius / 17).shade(opacity);
      light.put(disc, x, y, (1.2 * radius) / disc.height).shade(opacity);
      if (!reducedMotion) drawIntake({ x, y }, radius, 4 + 3 * level, tint, now);
      if (level > 0) light.put(shockwave, x, y, (radius + 16) / 62).shade(opacity, tint);
      for (let bead = 0; bead < level; bead++) {
        const angle = clock / 170 + (bead * TURN) / level;
        const at = towards({ x, y }, angle, radius + 16);
        light.put(disc, at.x, at.y, 9 / disc.height).shade(opacity);
        light.put(glow, at.x, at.y, 0.5).shade(opacity, tint);
        if (level === 3)
          drawLightning({ x, y }, { x: 2 * at.x - x, y: 2 * at.y - y }, bead, opacity, now);
      }
      if (level === 3) light.put(flare, x, y, 1.9, 2.2).shade(0.7 * opacity, tint);
    },
  };
}

export type Cannon = ReturnType<typeof createCannon>;
