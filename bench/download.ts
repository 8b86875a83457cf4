import type { Page } from 'playwright-core';
import { launchBrowser } from '../test/support/browser.ts';
import { buildBundle } from '../test/support/bundle.ts';
import { DOWNLOAD_BUDGET, weighLobby, weighVisit } from '../test/support/download.ts';
import { buildGameSite } from '../test/support/game-site.ts';
import { startServer } from '../test/support/server.ts';
import { printTable } from './figures.ts';

async function visit<Weights>(
  { folder, remove }: { folder: string; remove(): Promise<void> },
  weigh: (page: Page, invite: string, mode?: string) => Promise<Weights>,
  mode?: string,
) {
  const server = await startServer({ bundle: folder });
  try {
    const { url } = await server.newRoom((await server.newPilot()).token, { mode });
    const browser = await launchBrowser();
    return await weigh(await browser.newPage(), url, mode).finally(() => browser.close());
  } finally {
    await server.stop();
    await remove();
  }
}

const row = (label: string, bytes: number, target: number) => [
  label,
  (bytes / 1000).toFixed(1),
  target / 1000,
];

/** What Chromium fetches from the deployable bundle, on a first visit to an invite link. */
export default async function download() {
  const { lobby, play } = await visit(await buildBundle(), weighVisit);
  const expedition = await visit(await buildBundle(), weighVisit, 'expedition');
  const starter = await visit(await buildGameSite('starter/game.ts'), weighLobby);
  printTable(
    ['Download', 'kB, gzipped', 'Target'],
    [
      row('Before the lobby is usable', lobby, DOWNLOAD_BUDGET.lobby),
      row('To play classic', play, DOWNLOAD_BUDGET.play),
      row('To fly an expedition', expedition.play, DOWNLOAD_BUDGET.expedition),
      row("Before the starter game's lobby is usable", starter.lobby, DOWNLOAD_BUDGET.starterLobby),
    ],
  );
}
