// Rock and lava, which the worker paints a strip at a time, ahead of the screen.
import { Rectangle, Texture } from 'pixi.js';
import { Cell, ROWS } from '../../../../sim/expedition/cells.ts';
import {
  drawnCell,
  flipRow,
  pieceAt,
  screenOf,
  sectorOf,
  type Terrain,
} from '../../../../sim/expedition/terrain/terrain.ts';
import { HEIGHT } from '../../../playfield/render/screen.ts';
import { STRIP_BLEED, STRIP_COLUMNS, STRIP_MARGIN, TILE } from '../painter/jobs.ts';
import type { Painting, Paintings } from '../paintings.ts';

export const STRIP_WIDTH = STRIP_COLUMNS * TILE;

function cellsOf(terrain: Terrain, first: number): Uint8Array {
  return Uint8Array.from({ length: (STRIP_COLUMNS + 2 * STRIP_MARGIN) * ROWS }, (_, at) => {
    const column = first - STRIP_MARGIN + Math.floor(at / ROWS);
    const cell = drawnCell(terrain, Math.max(0, column), at % ROWS);
    return cell === Cell.rock || cell === Cell.lava ? cell : Cell.open;
  });
}

/** A strip's picture, if it is ready. Its key names the pieces that it shows or joins. */
export function stripOf(paintings: Paintings, terrain: Terrain, strip: number) {
  const column = strip * STRIP_COLUMNS;
  const sector = sectorOf(terrain).id;
  const pieceOf = (at: number) => {
    const screen = screenOf(Math.max(0, at));
    return `${pieceAt(terrain, screen).name} ${flipRow(terrain, screen, 0)}`;
  };
  const [left, right] = [column - STRIP_MARGIN, column + STRIP_COLUMNS + STRIP_MARGIN - 1];
  return paintings.get(sector, `${strip} ${pieceOf(left)} ${pieceOf(right)}`, () => {
    return { kind: 'strip', column, cells: cellsOf(terrain, column) };
  });
}

const cropped = new WeakMap<Painting, Texture>();

/** It overlaps the next strip by a pixel, since a canvas leaves a hairline between two that only touch. */
export function drawStrip(painting: Painting, left: number): void {
  const texture =
    cropped.get(painting) ??
    new Texture({
      source: painting.texture.source,
      frame: new Rectangle(STRIP_BLEED, 0, STRIP_WIDTH + 1, HEIGHT),
    });
  cropped.set(painting, texture);
  painting.layer.put(texture, left + texture.width / 2, HEIGHT / 2);
}
