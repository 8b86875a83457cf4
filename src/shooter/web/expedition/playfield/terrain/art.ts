// The cells that change. They look the same in every sector.
import {
  type Brush,
  ease,
  fade,
  GUNMETAL,
  INK,
  type Material,
  picture,
  TURN,
  WHITE,
} from '../../../art/index.ts';
import { type Rgb, shadePixels } from '../../../art/pixels.ts';
import { KEYHOLE, LOCK_COLOUR } from '../../looks/lock.ts';
import { cutBox, rivets, slab, stripes } from '../../looks/toolkit/bodies.ts';
import { TILE } from '../painter/jobs.ts';

export const AMBER = '#ffc93c';
const DOOR_STEEL: Material = { rim: WHITE, light: '#c3cde6', mid: '#7d89b0', dark: '#414b74' };
const SIZE = TILE + 4;

const tile = (paint: (brush: Brush) => void) => picture(SIZE, SIZE, paint);

/** White, for what is drawn before its look has come. */
export const PLAIN_BLOCK = tile((brush) => brush.fill(cutBox(TILE + 1, TILE + 1, 0), WHITE));

export const PLAIN_BREAKABLE = tile((brush) => {
  brush.fill(cutBox(TILE - 3, TILE - 3, 7), '#b98d5a');
  brush.line('M0-28L-7-12L6 10L0 28M-28 0L-12 6L12-6L28 0', INK, 2.4);
});

export const DOOR = tile((brush) => {
  slab(brush, cutBox(TILE, TILE, 2), DOOR_STEEL, { height: 110 });
  stripes(brush, cutBox(32, TILE, 0), AMBER, 15);
  brush.line('M-16-30v60M16-30v60', INK, 2);
  rivets(brush, DOOR_STEEL, [
    [-23, -15],
    [-23, 15],
    [23, -15],
    [23, 15],
  ]);
});

/** The rails of a door that is open, and the bounds of a vent that is out. It takes a tint. */
export const RAILS = tile((brush) => {
  const dashes = 'M-28-24v18m0 12v18M28-24v18m0 12v18';
  brush.line(dashes, fade(INK, 0.7), 6);
  brush.line(dashes, WHITE, 3);
});

export const CAUTION = picture(56, 52, (brush) => {
  const sign = 'M0-20L22 19H-22Z';
  brush.line(sign, INK, 9);
  brush.line(sign, AMBER, 4);
  brush.fill(sign, AMBER);
  brush.line('M0-7V5M0 13v.1', INK, 5);
});

export const LOCKED = tile((brush) => {
  slab(brush, cutBox(TILE, TILE, 3), GUNMETAL, { height: TILE });
  brush.fill(cutBox(42, 42, 11), INK);
  brush.neon(cutBox(42, 42, 11), LOCK_COLOUR, 2);
  brush.fill(KEYHOLE, LOCK_COLOUR);
});

/** It sits at the bottom of its cell, and blows upwards. */
export const NOZZLE = tile((brush) => {
  slab(brush, 'M-30 32V25L-24 19H24L30 25V32Z', GUNMETAL, { height: 120 });
  brush.neon('M-19 22h8M-4 22h8M11 22h8', '#ff8a3c', 2);
});

export const FLAME_SIZE = { width: TILE + 20, height: TILE + 4 };
const HEAT: readonly Rgb[] = [
  [214, 48, 28],
  [255, 122, 30],
  [255, 196, 72],
  [255, 246, 208],
];

/** A length of a jet that rises, and joins the lengths above and below it. */
export function paintFlame(brush: Brush, phase: number): void {
  shadePixels(brush, FLAME_SIZE, 1.5, (u, v, add) => {
    const x = (u - 0.5) * FLAME_SIZE.width;
    const rise = ((v * FLAME_SIZE.height) / TILE + phase) * TURN;
    const lick = Math.sin(rise + x / 5) * 0.09 + Math.sin(2 * rise - x / 3.1) * 0.06;
    const heat = 1 - Math.abs(x) / 33 + lick;
    const band = HEAT[Math.min(HEAT.length - 1, Math.max(0, Math.floor(heat * 4.4)))];
    if (band) add(band, 1);
    return ease(-0.03, 0.03, heat);
  });
}

/** It points right. */
export const CHEVRON = picture(64, 32, (brush) => {
  brush.fill('M-30-1H8v2H-30Z', brush.gradient([-30, 0, 8, 0], [fade(WHITE, 0), WHITE]));
  brush.line('M4-11L15 0L4 11', fade(INK, 0.6), 6);
  brush.line('M4-11L15 0L4 11', WHITE, 3);
});
