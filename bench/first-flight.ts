import { launchBrowser } from '../test/support/browser.ts';
import { buildBundle } from '../test/support/bundle.ts';
import { startServer } from '../test/support/server.ts';
import { printTable } from './figures.ts';

const VISITS = 5;
const TARGET_SECONDS = 5;
/** A middling mobile link, in milliseconds and bytes a second. */
const LINK = {
  offline: false,
  latency: 60,
  downloadThroughput: 1_250_000,
  uploadThroughput: 250_000,
};

/** Asked on each frame, where a locator would look less and less often. */
const isFlying = (selector: string) => document.querySelector(selector) !== null;

/** From a first visitor's press of the home page's button until their ship answers the keys. */
export default async function firstFlight() {
  const { folder, remove } = await buildBundle();
  const server = await startServer({ bundle: folder });
  const browser = await launchBrowser();
  const seconds: number[] = [];
  try {
    while (seconds.length < VISITS) {
      const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', LINK);
      await page.goto(server.url);
      const button = page.getByRole('button', { name: 'Fly now' });
      await button.waitFor();
      const pressedAt = performance.now();
      await button.click();
      await page.waitForFunction(isFlying, '.match:has(.hud-pod):has(.hints)');
      seconds.push((performance.now() - pressedAt) / 1000);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    await remove();
  }
  const shown = seconds.toSorted((a, b) => a - b).map((each) => each.toFixed(1));
  printTable(
    ['10 Mbit/s, 60 ms', 'Median, s', 'Range', 'Target'],
    [
      [
        'From Fly now to flying',
        `${shown[VISITS >> 1]}`,
        `${shown[0]} to ${shown.at(-1)}`,
        TARGET_SECONDS,
      ],
    ],
  );
}
