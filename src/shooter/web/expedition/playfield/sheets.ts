// A sector's sprites, as the page draws them.
import { Rectangle, Texture } from 'pixi.js';
import type { Sector } from '../../../sim/expedition/content.ts';
import { speciesIn } from '../../../sim/expedition/systems.ts';
import { PIXEL } from '../../../sim/index.ts';
import { Layer } from '../../playfield/render/layer.ts';
import type { CreatureCels, Region, Shape, SheetIndex } from './painter/jobs.ts';
import type { Painting, Paintings } from './paintings.ts';

export interface Sheet extends SheetIndex<Texture> {
  /** One for each place in the picture that the sheet is drawn at. */
  readonly layers: Readonly<Record<'aura' | 'blocks' | 'bodies' | 'flashes' | 'emblems', Layer>>;
}

export const shapesIn = (sector: Sector): Shape[] =>
  speciesIn([sector]).map(({ id, width, height, round = false }) => {
    return { id, width: width / PIXEL, height: height / PIXEL, round };
  });

function cut({ texture }: Painting, index: SheetIndex<Region>): Sheet {
  const celOf = ({ x, y, width, height }: Region) =>
    new Texture({ source: texture.source, frame: new Rectangle(x, y, width, height) });
  const celsOf = ({ open, closed, barrel, ...details }: CreatureCels<Region>) => ({
    ...details,
    open: open.map(celOf),
    closed: closed.map(celOf),
    barrel: barrel && celOf(barrel),
  });
  const layers = {
    aura: new Layer(texture, 'add'),
    blocks: new Layer(texture),
    bodies: new Layer(texture),
    flashes: new Layer(texture, 'add'),
    emblems: new Layer(texture),
  };
  texture.once('destroy', () => {
    for (const { view } of Object.values(layers)) view.destroy();
  });
  return {
    ...index,
    layers,
    emblem: celOf(index.emblem),
    breakable: index.breakable.map(celOf),
    aura: index.aura && celOf(index.aura),
    creatures: new Map([...index.creatures].map(([id, cels]) => [id, celsOf(cels)])),
  };
}

const sheets = new WeakMap<Painting, Sheet>();

/** A sector's sheet, if it is ready yet. */
export function sheetOf(paintings: Paintings, sector: Sector): Sheet | undefined {
  const painting = paintings.get(sector.id, 'sheet', () => ({
    kind: 'sheet',
    shapes: shapesIn(sector),
  }));
  if (!painting?.index) return undefined;
  const sheet = sheets.get(painting) ?? cut(painting, painting.index);
  sheets.set(painting, sheet);
  return sheet;
}
