// Looks are downloaded and painted on a thread of their own, so that no frame waits for them.
import { Brush, createCanvas } from '../../../art/brush.ts';
import type { SectorLook } from '../../looks/look.ts';
import type { Job, Reply } from './jobs.ts';
import { paintSheet } from './sheet.ts';
import { paintStrip } from './strip.ts';

const LOOKS = import.meta.glob<SectorLook>(['../../looks/*/index.ts', '!**/toolkit/**'], {
  import: 'LOOK',
});

function paintPlane({ backdrop }: SectorLook, index: number): Reply {
  const plane = backdrop[index];
  if (!plane) return 'missing';
  const { width, height } = plane.art;
  const context = createCanvas(width, height);
  new Brush(context).place(plane.art, 0, 0);
  const scenery = { ...plane, art: { width, height } };
  return { picture: context.canvas.transferToImageBitmap(), detail: 1, scenery };
}

function paint(look: SectorLook, job: Job): Reply {
  if (job.kind === 'sheet') return paintSheet(look, job.shapes);
  return job.kind === 'plane' ? paintPlane(look, job.index) : paintStrip(look.terrain, job);
}

async function answer(job: Job): Promise<Reply> {
  const load = LOOKS[`../../looks/${job.sector}/index.ts`];
  if (!load) return 'missing';
  const look = await load().catch((error) => {
    console.warn(`The look of ${job.sector} did not load.`, error);
  });
  if (!look) return 'offline';
  try {
    return paint(look, job);
  } catch (error) {
    console.error(`A ${job.kind} of ${job.sector} could not be painted.`, error);
    return 'missing';
  }
}

addEventListener('message', async ({ data }: MessageEvent<Job>) => {
  const reply = await answer(data);
  postMessage(reply, { transfer: typeof reply === 'string' ? [] : [reply.picture] });
});
