// Flies plans on worker threads, and each plan only once.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import type { Flight, Plan } from './flight.ts';

export type FlyAll = (plans: Plan[]) => Promise<Flight[]>;

export async function withPool(threads: number, work: (flyAll: FlyAll) => Promise<void>) {
  // Bundled, the simulation runs about three times as fast as it does under tsx.
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('worker.ts', import.meta.url))],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const code = outputFiles.map(({ text }) => text).join('');
  const workers = Array.from(
    { length: threads },
    () =>
      new Worker(code, {
        eval: true,
        execArgv: [],
        resourceLimits: { maxYoungGenerationSizeMb: 96 },
      }),
  );
  const flown = new Map<string, Flight>();
  const keyOf = (plan: Plan) => JSON.stringify(Object.entries(plan).sort());

  async function flyAll(plans: Plan[]): Promise<Flight[]> {
    const queue = plans.filter((plan) => !flown.has(keyOf(plan)));
    await Promise.all(
      workers.map(async (worker) => {
        for (let plan = queue.pop(); plan; plan = queue.pop()) {
          worker.postMessage(plan);
          const [flight] = await once(worker, 'message');
          flown.set(keyOf(plan), flight);
        }
      }),
    );
    return plans.flatMap((plan) => flown.get(keyOf(plan)) ?? []);
  }

  await work(flyAll).finally(() => Promise.all(workers.map((worker) => worker.terminate())));
}
