// A sector's creatures beside their hitboxes, and how well each fits.
import { type Art, Brush, createCanvas } from '../../src/shooter/web/art/brush.ts';
import type { SectorLook } from '../../src/shooter/web/expedition/looks/look.ts';
import { SHARED_CREATURES } from '../../src/shooter/web/expedition/looks/shared-creatures.ts';
import type { Shape } from '../../src/shooter/web/expedition/playfield/painter/jobs.ts';
import { creatureArt } from '../../src/shooter/web/expedition/playfield/painter/sheet.ts';
import { shapesIn } from '../../src/shooter/web/expedition/playfield/sheets.ts';
import { blankCanvas } from './camera.ts';
import { sectorNamed } from './flight.ts';

const LOOKS = import.meta.glob<SectorLook>(
  ['../../src/shooter/web/expedition/looks/*/index.ts', '!**/toolkit/**'],
  { import: 'LOOK' },
);

/** Every cel covers this much of its hitbox, and nothing opaque is more pixels than this outside it. */
const LEAST_COVER = 0.65;
const MOST_OVERHANG = 6;
const OPAQUE = 215;
const SHEET_WIDTH = 1900;
const ZOOM = 2;

function measure(art: Art, { width, height, round }: Shape) {
  const context = createCanvas(art.width, art.height);
  new Brush(context).place(art, 0, 0);
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [inside, covered, overhang] = [0, 0, 0];
  for (let at = 0; at < image.width * image.height; at++) {
    const x = Math.abs((at % image.width) + 0.5 - art.width / 2);
    const y = Math.abs(Math.floor(at / image.width) + 0.5 - art.height / 2);
    const out = round ? Math.hypot(x, y) - width / 2 : Math.max(x - width / 2, y - height / 2);
    const isOpaque = image.data[4 * at + 3] >= OPAQUE;
    inside += Number(out <= 0);
    covered += Number(out <= 0 && isOpaque);
    if (isOpaque) overhang = Math.max(overhang, out);
  }
  return { cover: covered / inside, overhang };
}

function faultOf(shape: Shape, cels: readonly Art[]): string | undefined {
  if (cels.length === 0) return `${shape.id} has no picture`;
  const fits = cels.map((cel) => measure(cel, shape));
  const cover = Math.min(...fits.map((fit) => fit.cover));
  const overhang = Math.max(...fits.map((fit) => fit.overhang));
  if (cover < LEAST_COVER)
    return `${shape.id} covers only ${Math.round(100 * cover)}% of its hitbox`;
  if (overhang > MOST_OVERHANG)
    return `${shape.id} is ${Math.ceil(overhang)} px outside its hitbox`;
  return undefined;
}

export async function creaturesOf(id: string) {
  const look = await LOOKS[`../../src/shooter/web/expedition/looks/${id}/index.ts`]?.();
  return shapesIn(sectorNamed(id)).map((shape) => {
    const creature = look?.creatures[shape.id] ?? SHARED_CREATURES[shape.id];
    const open = creature ? creatureArt(creature, shape, false) : [];
    const closed = creature?.closes ? creatureArt(creature, shape, true) : [];
    const shown = new Set([open[0], open.at(-1), closed[0]].filter(Boolean));
    return { shape, shown: [...shown], fault: faultOf(shape, [...open, ...closed]) };
  });
}

/** Each creature's first cel with its hitbox, then its last and its closed one. Small ones are enlarged. */
export async function creatureSheet(id: string) {
  const creatures = (await creaturesOf(id)).sort((a, b) => a.shape.height - b.shape.height);
  let [left, top, bottom] = [10, 10, 0];
  const places = creatures.map((creature) => {
    const { shape, shown } = creature;
    const zoom = Math.max(shape.width, shape.height) > 180 ? 1 : ZOOM;
    const width = Math.max(170, (shape.width + 24) * zoom * shown.length);
    if (left + width > SHEET_WIDTH) [left, top] = [10, bottom];
    bottom = Math.max(bottom, top + (shape.height + 24) * zoom + 40);
    left += width + 16;
    return { ...creature, zoom, x: left - width - 16, y: top };
  });
  const context = blankCanvas(SHEET_WIDTH, bottom);
  const brush = new Brush(context);
  brush.fill(`M0 0H${SHEET_WIDTH}V${bottom}H0Z`, '#121833');
  for (const { shape, shown, fault, zoom, x, y } of places) {
    const { width, height } = shape;
    brush.isolated(() => {
      context.font = '20px sans-serif';
      context.fillStyle = fault ? '#ff7070' : '#ffffff';
      context.fillText(shape.id, x, y + 16);
      context.transform(zoom, 0, 0, zoom, x, y + 22);
      for (const [place, art] of shown.entries()) brush.place(art, place * art.width, 0);
      const hitbox = new Path2D();
      hitbox.roundRect(12, 12, width, height, shape.round ? width / 2 : 0);
      brush.line(hitbox, '#00ff66', 1 / zoom);
    });
  }
  return { context, notes: creatures.flatMap(({ fault }) => fault ?? []) };
}
