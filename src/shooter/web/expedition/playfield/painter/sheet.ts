// Paints all of a sector's sprites on one sheet.
import { type Art, Brush, createCanvas, picture } from '../../../art/brush.ts';
import { hash } from '../../../art/noise.ts';
import { fade, INK, type Material, WHITE } from '../../../art/palette.ts';
import type { CreatureLook, SectorLook } from '../../looks/look.ts';
import { SHARED_CREATURES } from '../../looks/shared-creatures.ts';
import { cutBox, slab } from '../../looks/toolkit/bodies.ts';
import {
  CREATURE_MARGIN,
  type CreatureCels,
  type Painted,
  type Region,
  type Shape,
  TILE,
} from './jobs.ts';

const SHEET_WIDTH = 1280;
const GUTTER = 4;
const DETAIL = 1.5;
/** A sheet that would have more texels than this is painted more coarsely, to upload in good time. */
const MAX_TEXELS = 3_500_000;
const LOOP_CELS = 6;

/** In every sector, what can be shot through is a loose block with a bright crack across it. */
const breakableBlock = (material: Material, variant: number): Art =>
  picture(TILE + 4, TILE + 4, (brush) => {
    slab(brush, cutBox(TILE - 2, TILE - 2, 7), material, { height: TILE });
    const jog = (n: number) => Math.round((hash(variant, n) - 0.5) * 16);
    const [x, y] = [jog(0), jog(1)];
    const crack = `M${jog(2)}-28L${x - 7}-14L${x} ${y}L${x + 8} 14L${jog(3)} 28
      M-28 ${jog(4)}L-15 ${y + 7}L${x} ${y}L16 ${y - 8}L28 ${jog(5)}`;
    brush.fill(`M${x} ${y}L16 ${y - 8}L28 0V22L22 28H0L${x + 8} 14Z`, fade(INK, 0.16));
    brush.context.translate(1, 1.5);
    brush.line(crack, fade(WHITE, 0.75), 2);
    brush.context.translate(-1, -1.5);
    brush.line(crack, INK, 2.4);
  });

export function creatureArt(look: CreatureLook, shape: Shape, closed: boolean): Art[] {
  const { width, height } = shape;
  const size = { width: width + 2 * CREATURE_MARGIN, height: height + 2 * CREATURE_MARGIN };
  const loops = look.loopMs !== undefined && look.facing !== 'spin';
  const count = look.cels ?? (loops ? LOOP_CELS : 1);
  return Array.from({ length: count }, (_, index) => {
    const cel = { width, height, index, phase: index / count, closed };
    const body: Art = { ...size, paint: (brush) => look.paint(brush, cel) };
    return { ...size, paint: (brush) => brush.backlit(look.core, body) };
  });
}

const halved = (art: Art): Art =>
  picture(art.width / 2, art.height / 2, (brush) => {
    brush.context.scale(0.5, 0.5);
    art.paint(brush);
  });

/** Gives each picture its place, on shelves from the tallest down, and says how tall they come to. */
function pack(places: { art: Art; region: { x: number; y: number } }[]): number {
  let [left, top, bottom] = [GUTTER, GUTTER, 0];
  for (const { art, region } of places.toSorted((a, b) => b.art.height - a.art.height)) {
    if (left > GUTTER && left + art.width > SHEET_WIDTH) [left, top] = [GUTTER, bottom];
    Object.assign(region, { x: left, y: top });
    left += Math.ceil(art.width) + GUTTER;
    bottom = Math.max(bottom, top + Math.ceil(art.height) + GUTTER);
  }
  return bottom;
}

export function paintSheet(look: SectorLook, shapes: readonly Shape[]): Painted {
  const places: { art: Art; region: Region }[] = [];
  function add(art: Art): Region {
    const region = { x: 0, y: 0, width: art.width, height: art.height };
    places.push({ art, region });
    return region;
  }
  const creatures = new Map<string, CreatureCels<Region>>();
  for (const shape of shapes) {
    const creature = look.creatures[shape.id] ?? SHARED_CREATURES[shape.id];
    if (!creature) continue;
    const { paint, barrel, ...details } = creature;
    creatures.set(shape.id, {
      ...details,
      open: creatureArt(creature, shape, false).map(add),
      closed: creature.closes ? creatureArt(creature, shape, true).map(add) : [],
      barrel: barrel && add(barrel),
    });
  }
  const index = {
    ...look.boss,
    aura: look.boss?.aura && add(halved(look.boss.aura)),
    accent: look.accent,
    stars: look.stars ?? false,
    planes: look.backdrop.length,
    emblem: add(picture(100, 100, look.emblem)),
    breakable: [0, 1, 2, 3].map((variant) => add(breakableBlock(look.terrain.breakable, variant))),
    creatures,
  };
  const height = pack(places);
  const detail = SHEET_WIDTH * height * DETAIL * DETAIL > MAX_TEXELS ? 1 : DETAIL;
  const context = createCanvas(SHEET_WIDTH * detail, height * detail);
  context.scale(detail, detail);
  for (const { art, region } of places) new Brush(context).place(art, region.x, region.y);
  return { picture: context.canvas.transferToImageBitmap(), detail, index };
}
