import { launchBrowser } from '../test/support/browser.ts';
import { buildBundle } from '../test/support/bundle.ts';
import { DOWNLOAD_BUDGET, weighVisit } from '../test/support/download.ts';
import { startServer } from '../test/support/server.ts';
import { printTable } from './figures.ts';

async function visit(bundle: string) {
  const server = await startServer({ bundle });
  try {
    const { url } = await server.newRoom((await server.newPilot()).token);
    const browser = await launchBrowser();
    return await weighVisit(await browser.newPage(), url).finally(() => browser.close());
  } finally {
    await server.stop();
  }
}

const kilobytes = (bytes: number) => (bytes / 1000).toFixed(1);

/** What Chromium fetches from the deployable bundle, on a first visit to an invite link. */
export default async function download() {
  const { folder, remove } = await buildBundle();
  const { lobby, play } = await visit(folder).finally(remove);
  printTable(
    ['Download', 'kB, gzipped', 'Target'],
    [
      ['Before the lobby is usable', kilobytes(lobby), DOWNLOAD_BUDGET.lobby / 1000],
      ['To play', kilobytes(play), DOWNLOAD_BUDGET.play / 1000],
    ],
  );
}
