// Small things to put on terrain. Each is painted about the origin, where `onFaces` or `onBlocks` puts it.
import { type Brush, circle, TURN } from '../../../art/brush.ts';
import { enamel, fade, INK, type Material, mix, WHITE } from '../../../art/palette.ts';
import type { Block, Face, Ground } from '../look.ts';

const TURNS = { floor: 0, right: 0.25, ceiling: 0.5, left: 0.75 };

/** Paints each face as if it were a floor: it runs from -30 to 30, with the rock below 0. */
export function onFaces(brush: Brush, { faces }: Ground, paint: (face: Face) => void): void {
  for (const face of faces) {
    brush.isolated(() => {
      brush.context.translate(face.x, face.y);
      brush.context.rotate(TURNS[face.side] * TURN);
      paint(face);
    });
  }
}

export function onBlocks(brush: Brush, { blocks }: Ground, paint: (block: Block) => void): void {
  for (const block of blocks) {
    brush.isolated(() => {
      brush.context.translate(block.x, block.y);
      paint(block);
    });
  }
}

/** A strip light. It is never round, since a bright dot would pass for a shot. */
export function lamp(brush: Brush, y: number, length: number, colour: string): void {
  brush.line(`M${-length / 2} ${y}h${length}`, INK, 7);
  brush.neon(`M${-length / 2} ${y}h${length}`, colour, 2.4);
}

/** A length of pipe that joins the next face's. */
export function pipe(brush: Brush, y: number, thickness: number, material: Material): void {
  const { light, mid, dark } = material;
  const shine = brush.gradient([0, y, 0, y + thickness], [mid, light, mid, dark]);
  brush.fill(`M-30 ${y - 1}h60v${thickness + 2}h-60Z`, INK);
  brush.fill(`M-30 ${y}h60v${thickness}h-60Z`, shine);
  brush.plate(`M-3 ${y - 2}h6v${thickness + 4}h-6Z`, material);
}

/** A row of windows, some of them lit. */
export function windows(brush: Brush, y: number, colour: string, { roll }: Block | Face): void {
  brush.fill(`M-25 ${y - 6}h50v12h-50Z`, fade(INK, 0.85));
  for (let pane = 0; pane < 4; pane++) {
    brush.fill(`M${pane * 12 - 22} ${y - 3}h8v6h-8Z`, fade(colour, 0.15 + 0.75 * roll(pane + 20)));
  }
}

export function grille(brush: Brush, width: number, height: number, material: Material): void {
  brush.fill(`M${-width / 2} ${-height / 2}h${width}v${height}h${-width}Z`, fade(INK, 0.8));
  for (let y = 3 - height / 2; y < height / 2 - 1; y += 5) {
    brush.line(`M${3 - width / 2} ${y}h${width - 6}`, material.mid, 1.8);
  }
}

/** A cluster of crystals or thorns that grows up from `y`. */
export function shards(brush: Brush, y: number, height: number, colour: string, at: Block | Face) {
  const { light, mid } = enamel(colour);
  for (let shard = 0; shard < 4; shard++) {
    const tall = height * (0.45 + 0.55 * at.roll(shard + 30));
    const half = 2 + tall / 7;
    brush.isolated(() => {
      brush.context.translate((at.roll(shard + 40) - 0.5) * 30, y);
      brush.context.rotate((at.roll(shard + 50) - 0.5) * 1.1);
      const side = (way: number) => `M0 0H${way * half}V${half * 1.4 - tall}L0 ${-tall}Z`;
      brush.line(side(-1) + side(1), INK, 1.5);
      brush.fill(side(-1), light);
      brush.fill(side(1), mix(mid, INK, 0.25));
      brush.line(`M0 0V${-tall}`, fade(WHITE, 0.5), 0.8);
    });
  }
}

/** Loose stones along a face. */
export function rubble(brush: Brush, material: Material, { roll }: Face): void {
  for (let stone = 0; stone < 3; stone++) {
    const radius = 2 + 4 * roll(stone + 60) ** 2;
    brush.plate(circle((roll(stone + 70) - 0.5) * 44, 2 + 8 * roll(stone + 80), radius), material);
  }
}
