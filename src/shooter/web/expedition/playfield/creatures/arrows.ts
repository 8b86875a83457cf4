// Arrows at the left edge, for what is about to come in there.
import { CELL, PIECE_WIDTH } from '../../../../sim/expedition/cells.ts';
import { LEAD } from '../../../../sim/expedition/creatures/spawn.ts';
import { flipRow, pieceAt, sectorOf } from '../../../../sim/expedition/terrain/terrain.ts';
import { clamp, FIELD, PIXEL } from '../../../../sim/index.ts';
import { INK, picture, WHITE } from '../../../art/index.ts';
import { HEIGHT } from '../../../playfield/render/screen.ts';
import type { Scene } from '../../../playfield/scene.ts';
import type { Moment } from '../moment.ts';
import { TILE } from '../painter/jobs.ts';
import type { DrawnCreature } from './poses.ts';

/** A creature has an arrow from this far off, in field pixels. */
const RANGE = 420;
/** A fast one would give too little warning, so its marker has one for this many seconds before. */
const NOTICE = 0.8;

function* heightsOfMarkers(moment: Moment): Generator<number> {
  const from = moment.journey.scroll + FIELD.width + LEAD;
  const to = from + sectorOf(moment).speed * NOTICE * PIXEL;
  const crew = Math.max(1, moment.ships.length);
  for (let screen = Math.floor(from / PIECE_WIDTH); screen * PIECE_WIDTH <= to; screen++) {
    for (const marker of pieceAt(moment, screen).placements) {
      const at = screen * PIECE_WIDTH + marker.column * CELL;
      const isDue = marker.behind && (marker.crew ?? 1) <= crew && at > from && at <= to;
      if (isDue && !marker.species.harmless)
        yield (flipRow(moment, screen, marker.row) + 0.5) * TILE;
    }
  }
}

export function createArrows({ atlas, layers, danger }: Scene) {
  const arrow = atlas.add(
    picture(76, 64, (brush) => {
      const chevrons = 'M-26-18L-8 0L-26 18M-2-22L20 0L-2 22';
      brush.line(chevrons, INK, 15);
      brush.line(chevrons, danger, 9);
      brush.line(chevrons, WHITE, 3);
    }),
  );

  return (moment: Moment, creatures: readonly DrawnCreature[]): void => {
    const left = 44 + 6 * Math.sin(moment.clock / 110);
    const draw = (y: number, nearness: number) =>
      layers.labels
        .put(arrow, left, clamp(y, 30, HEIGHT - 30), 0.8 + 0.4 * nearness)
        .shade(0.6 + 0.4 * nearness);
    for (const y of heightsOfMarkers(moment)) draw(y, 0);
    for (const { x, y, width, creature, species } of creatures) {
      const gap = -x - width / 2;
      const isComing = creature.dx > 0 && !species.harmless && gap > -20 && gap < RANGE;
      if (isComing) draw(y, clamp(1 - gap / RANGE, 0, 1));
    }
  };
}
