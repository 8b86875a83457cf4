import { buildBundle } from '../test/support/bundle.ts';
import { startCrowdedServer } from '../test/support/crowd.ts';

const SIZES = [100_000, 1_000_000];

async function measure(runs: number, bundle: string) {
  const server = await startCrowdedServer(runs, { bundle });
  try {
    const stored = await server.db.prepare('SELECT count(*) AS n FROM runs').first('n');
    const top = await server.board();
    const again = await server.board();
    await server.addCrews(5000);
    await server.addChallenge();
    const rows = async (query: string) => (await server.board(query)).rows;
    return {
      'runs stored': stored,
      'top 50': top.rows,
      'top 50, again at once': again.rows,
      'top 50 of the week, teams of four': await rows('period=week&players=4'),
      'top 50, with its leader as you': await rows(`pilot=${top.entries[0].pilotId}`),
      'top 50, with the last pilot as you': await rows(`pilot=${await server.lastPilot()}`),
      'top 50 of 5,000 crews of four': await rows('mode=expedition'),
      'places 951 to 1,000': await rows('offset=950'),
      'top 50 of a challenge': await rows('challenge=cup'),
      'the same, with the last pilot as you': await rows(
        `challenge=cup&pilot=${await server.lastPilot()}`,
      ),
      'the same, places 951 to 1,000': await rows('challenge=cup&offset=950'),
    };
  } finally {
    await server.stop();
  }
}

/** What requests for a board cost, by D1's `rows_read`, on the deployable bundle in Miniflare. */
export async function printBoardRows(): Promise<void> {
  const { folder, remove } = await buildBundle();
  try {
    for (const runs of SIZES) console.table(await measure(runs, folder));
  } finally {
    await remove();
  }
}
