// A stage takes about a second to paint, so it is done on a thread of its own.
import { row } from '../../../sim/model/ruleset.ts';
import { type Art, Brush, createCanvas } from '../../art/brush.ts';
import { STAGES } from '../../art/scenery/stages.ts';

/** The answer to a stage's number: a picture for each piece of its scenery, from back to front. */
export interface PaintedStage {
  readonly stage: number;
  readonly pictures: ImageBitmap[];
}

function paint(art: Art): ImageBitmap {
  const context = createCanvas(art.width, art.height);
  context.translate(art.width / 2, art.height / 2);
  art.paint(new Brush(context));
  return context.canvas.transferToImageBitmap();
}

addEventListener('message', ({ data: stage }: MessageEvent<number>) => {
  const pictures = row(STAGES, stage).map(({ art }) => paint(art));
  postMessage({ stage, pictures } satisfies PaintedStage, { transfer: pictures });
});
