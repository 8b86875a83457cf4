import { Container } from 'pixi.js';
import { Cell, ROWS } from '../../../../sim/expedition/cells.ts';
import { cellAt, drawnCell } from '../../../../sim/expedition/terrain/terrain.ts';
import { FLAME, hash, TURN } from '../../../art/index.ts';
import { celAt } from '../../../playfield/render/atlas.ts';
import { Layer, tintOf } from '../../../playfield/render/layer.ts';
import { WIDTH } from '../../../playfield/render/screen.ts';
import type { Scene } from '../../../playfield/scene.ts';
import { LayerStack } from '../layer-stack.ts';
import type { Moment } from '../moment.ts';
import { STRIP_COLUMNS, TILE } from '../painter/jobs.ts';
import type { Paintings } from '../paintings.ts';
import { CHEVRON, LOCKED, PLAIN_BLOCK, PLAIN_BREAKABLE } from './art.ts';
import { createMachinery, type Spot } from './machinery.ts';
import { drawStrip, STRIP_WIDTH, stripOf } from './strips.ts';

/** Strips are painted this far past the screen's right edge. */
const STRIPS_AHEAD = 4;
const PLAIN_ROCK = tintOf('#6b7599');
const LAVA_TINT = tintOf(FLAME);
const CURRENT_TINT = tintOf('#a8e6ff');
const CURRENT_MS = 700;
const CURRENT_TURNS: Readonly<Record<number, number>> = {
  [Cell.right]: 0,
  [Cell.down]: TURN / 4,
  [Cell.left]: TURN / 2,
  [Cell.up]: -TURN / 4,
};

/** Everything that is made of cells. */
export function createTerrain(scene: Scene, paintings: Paintings) {
  const { atlas, shapes, layers } = scene;
  const [under, over] = [new Layer(atlas.sheet), new Layer(atlas.sheet)];
  const [strips, blocks] = [new LayerStack(), new LayerStack()];
  const machinery = createMachinery(scene, over);
  const [plain, plainBreakable] = [atlas.add(PLAIN_BLOCK), atlas.add(PLAIN_BREAKABLE)];
  const [locked, chevron] = [atlas.add(LOCKED), atlas.add(CHEVRON)];

  /** A haze with arrows and streaks by turns, which drift the way that it pushes. */
  function drawCurrent({ clock }: Moment, { cell, column, row, x, y }: Spot): void {
    const turn = CURRENT_TURNS[cell] ?? 0;
    const isArrow = (column + row) % 2 === 0;
    const phase = clock === 0 ? 0.5 : (clock / CURRENT_MS + hash(column, row)) % 1;
    const along = (phase - 0.5) * TILE * (isArrow ? 1 : 2);
    const across = isArrow ? 0 : (hash(row, column) - 0.5) * TILE * 0.7;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const [left, top] = [x + cos * along - sin * across, y + sin * along + cos * across];
    const opacity = Math.sin(phase * Math.PI);
    if (isArrow) {
      under.put(shapes.glow, x, y, 3.2).shade(0.13, CURRENT_TINT);
      under
        .put(chevron, left, top, 1.1)
        .turn(turn)
        .shade(0.75 * opacity ** 0.6, CURRENT_TINT);
    } else if (clock !== 0) {
      under
        .put(shapes.spark, left, top, 3, 0.7)
        .turn(turn)
        .shade(0.45 * opacity, CURRENT_TINT);
    }
  }

  function drawLava({ clock }: Moment, { column, row, x, y }: Spot): void {
    const pulse = Math.sin(clock / 420 + hash(column, row) * TURN);
    layers.underglow.put(shapes.glow, x, y, 2).shade(0.14 + 0.1 * pulse, LAVA_TINT);
  }

  function drawBreakable({ sheet }: Moment, { column, row, x, y }: Spot): void {
    if (sheet) blocks.use(sheet.layers.blocks).put(celAt(sheet.breakable, hash(column, row)), x, y);
    else over.put(plainBreakable, x, y);
  }

  function drawCell(moment: Moment, spot: Spot, painted: boolean): void {
    const { cell, column, row, x, y } = spot;
    if (cell === Cell.rock) {
      if (!painted) under.put(plain, x, y).shade(1, PLAIN_ROCK);
    } else if (cell === Cell.lava) {
      if (painted) drawLava(moment, spot);
      else under.put(plain, x, y).shade(1, LAVA_TINT);
    } else if (cell === Cell.doorA || cell === Cell.doorB) machinery.drawDoor(moment, spot);
    else if (cell === Cell.ventA || cell === Cell.ventB) machinery.drawVent(moment, spot);
    else if (cell in CURRENT_TURNS) drawCurrent(moment, spot);
    else if (cellAt(moment, column, row) === Cell.locked) over.put(locked, x, y);
    else if (cellAt(moment, column, row) === Cell.breakable) drawBreakable(moment, spot);
  }

  function drawCells(moment: Moment, strip: number, painted: boolean): void {
    for (let column = strip * STRIP_COLUMNS; column < (strip + 1) * STRIP_COLUMNS; column++) {
      const x = (column + 0.5) * TILE - moment.scroll;
      for (let row = 0; row < ROWS && x > -TILE && x < WIDTH + TILE; row++) {
        const cell = drawnCell(moment, column, row);
        if (cell === Cell.open || (cell === Cell.rock && painted)) continue;
        drawCell(moment, { cell, column, row, x, y: (row + 0.5) * TILE }, painted);
      }
    }
  }

  const stripAt = ({ scroll }: Moment, x: number) => Math.floor((scroll + x) / STRIP_WIDTH);

  return {
    view: new Container({ children: [under.view, strips.view, blocks.view, over.view] }),
    draw(moment: Moment): void {
      // From the right, so that a painter who is behind works on what will stay longest in view.
      for (let strip = stripAt(moment, WIDTH); strip >= stripAt(moment, 0); strip--) {
        const painting = stripOf(paintings, moment, strip);
        if (painting) {
          strips.use(painting.layer);
          drawStrip(painting, strip * STRIP_WIDTH - moment.scroll);
        }
        drawCells(moment, strip, painting !== undefined);
      }
      for (const each of [under, strips, blocks, over]) each.finish();
    },
    paintAhead(moment: Moment): void {
      const last = stripAt(moment, WIDTH);
      for (let ahead = 1; ahead <= STRIPS_AHEAD; ahead++) stripOf(paintings, moment, last + ahead);
    },
  };
}
