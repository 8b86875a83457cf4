// Doors and vents, which show where they will strike, and then when.
import { ACTIVE, CELL, Cell, CYCLE, phaseOf } from '../../../../sim/expedition/cells.ts';
import { cellAt, drawnCell } from '../../../../sim/expedition/terrain/terrain.ts';
import { PIXEL } from '../../../../sim/index.ts';
import { clamp } from '../../../../sim/math/units.ts';
import { FLAME, hash, TURN } from '../../../art/index.ts';
import { celAt } from '../../../playfield/render/atlas.ts';
import { type Layer, tintOf } from '../../../playfield/render/layer.ts';
import type { Scene } from '../../../playfield/scene.ts';
import type { Moment } from '../moment.ts';
import { TILE } from '../painter/jobs.ts';
import { AMBER, CAUTION, DOOR, FLAME_SIZE, NOZZLE, paintFlame, RAILS } from './art.ts';

/** In distance scrolled, like the cycle. */
const WARNING = 4 * CELL;
const AFTERGLOW = CELL / 2;
const AMBER_TINT = tintOf(AMBER);
const FLAME_TINT = tintOf(FLAME);

/** A cell, with its centre on the screen. */
export interface Spot {
  readonly cell: number;
  readonly column: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
}

/** The ways from a cell to its base, each with the turn that points a sprite away from there. */
const BASES = [
  { dx: 0, dy: 1, turn: 0 },
  { dx: 0, dy: -1, turn: TURN / 2 },
  { dx: -1, dy: 0, turn: TURN / 4 },
  { dx: 1, dy: 0, turn: -TURN / 4 },
];

/** Where a cell lies in its line of like cells, counted from the rock that the line comes out of. */
function placeInLine(moment: Moment, { cell, column, row }: Spot) {
  const ends = BASES.map(({ dx, dy, turn }) => {
    const at = (steps: number) => drawnCell(moment, column + dx * steps, row + dy * steps);
    let steps = 0;
    while (steps < 32 && at(steps + 1) === cell) steps++;
    return { steps, turn, based: at(steps + 1) === Cell.rock };
  });
  const isLevel = !ends[0]?.based && !ends[1]?.based && ends.some(({ based }) => based);
  const line = isLevel ? ends.slice(2) : ends.slice(0, 2);
  const length = line.reduce((sum, { steps }) => sum + steps, 1);
  const bases = line.filter(({ based }) => based).sort((a, b) => a.steps - b.steps);
  const { steps = 0, turn = 0 } = bases[0] ?? line[0] ?? {};
  const isMiddle = line[0]?.steps === length >> 1;
  return { steps, turn, isMiddle, reach: bases.length === 2 ? length / 2 : length };
}

export function createMachinery({ atlas, shapes, layers }: Scene, layer: Layer) {
  const [door, rails, caution, nozzle] = [
    atlas.add(DOOR),
    atlas.add(RAILS),
    atlas.add(CAUTION),
    atlas.add(NOZZLE),
  ];
  const flames = atlas.animate(FLAME_SIZE, 8, paintFlame);

  /** It is active exactly when the rules say so. `warning` rises to 1 before, and `after` falls from 1. */
  function stateOf(moment: Moment, { cell, column, row }: Spot) {
    const phase = phaseOf(cell, moment.scroll * PIXEL);
    return {
      active: cellAt(moment, column, row) === cell,
      warning: clamp(1 - (CYCLE - phase) / WARNING, 0, 1),
      after: clamp(1 - (phase - ACTIVE) / AFTERGLOW, 0, 1),
    };
  }

  function drawCaution({ x, y }: Spot, warning: number): void {
    layers.enemies.put(caution, x, y, 0.8 + 0.3 * warning).shade(Math.min(1, warning * 5));
  }

  return {
    /** A ghost of the door slides out as its warning, and is solid when it has come all the way. */
    drawDoor(moment: Moment, spot: Spot): void {
      const { x, y } = spot;
      const { active, warning, after } = stateOf(moment, spot);
      const { steps, turn, reach, isMiddle } = placeInLine(moment, spot);
      if (active) {
        layer.put(door, x, y).turn(turn % (TURN / 2));
        return;
      }
      layer
        .put(rails, x, y)
        .turn(turn)
        .shade(0.5 + 0.5 * warning, AMBER_TINT);
      const share = clamp(Math.max(warning, after) * reach - steps, 0, 1);
      const back = (TILE * (1 - share)) / 2;
      if (share > 0) {
        layer
          .put(door, x - Math.sin(turn) * back, y + Math.cos(turn) * back, 1, share)
          .turn(turn % (TURN / 2))
          .shade(0.3 + 0.25 * Math.max(warning, after));
      }
      if (isMiddle && warning > 0) drawCaution(spot, warning);
    },
    drawVent(moment: Moment, spot: Spot): void {
      const { x, y, column, row } = spot;
      const { active, warning, after } = stateOf(moment, spot);
      const { steps, turn, isMiddle } = placeInLine(moment, spot);
      const flame = celAt(flames, moment.clock / 260);
      if (active) {
        layer.put(flame, x, y).turn(turn);
        layers.underglow.put(shapes.glow, x, y, 2.6).shade(0.3, FLAME_TINT);
      } else {
        const heat = Math.max(warning * 0.3, after);
        layer
          .put(rails, x, y)
          .turn(turn)
          .shade(0.4 + 0.6 * warning, FLAME_TINT);
        if (heat > 0)
          layer
            .put(flame, x, y, heat, TILE / flame.height)
            .turn(turn)
            .shade(0.55);
        const shimmer =
          0.1 + 0.3 * warning + 0.04 * Math.sin(moment.clock / 200 + hash(column, row) * 6);
        layers.underglow.put(shapes.glow, x, y, 1.8).shade(shimmer, FLAME_TINT);
        if (isMiddle && warning > 0) drawCaution(spot, warning);
      }
      if (steps === 0) layer.put(nozzle, x, y).turn(turn);
    },
  };
}
