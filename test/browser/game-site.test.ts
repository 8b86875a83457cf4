import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { DOWNLOAD_BUDGET, weighLobby } from '../support/download.ts';
import { gameFolder, gameSource } from '../support/game-folder.ts';
import { startGameServer } from '../support/game-site.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

async function invite(game) {
  const server = await startGameServer(game);
  const page = await browser.newPage();
  onTestFinished(() => page.close().finally(server.stop));
  return [page, (await server.newRoom((await server.newPilot()).token)).url] as const;
}

test("the starter game's lobby works within its budget", async () => {
  const { lobby } = await weighLobby(...(await invite('starter/game.ts')));
  expect(lobby).toBeLessThan(DOWNLOAD_BUDGET.starterLobby);
});

const VIEW = `import './view.css';
import picture from './dot.svg';
export default { async create({ element }) {
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(2)'], { type: 'text/javascript' })));
  const { data } = await new Promise((resolve) => { worker.onmessage = resolve; });
  const { later } = await import('./later.js');
  const file = await (await fetch('/five.txt')).text();
  const all = [new Function('return 1')(), data, image.width, later, file];
  element.innerHTML = '<p class="drawn" style="order: 6">' + all.join(' ') + '</p>';
  return () => {};
} };`;

test('a view may use style sheets, pictures, and what renderers need of the browser', async () => {
  const [page, url] = await invite(
    gameFolder({
      'game.js': gameSource("view: './view.js', step() {}"),
      'view.js': VIEW,
      'view.css': '.drawn { z-index: 7; background: url(./dot.svg), url(/five.txt); }',
      'dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="3"/>',
      'later.js': 'export const later = 4;',
      'public/five.txt': '5',
    }).file,
  );
  await page.goto(url);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const drawn = await page.locator('.drawn').evaluate((element) => {
    const { order, zIndex } = getComputedStyle(element);
    return `${element.textContent} ${order} ${zIndex}`;
  });
  expect(drawn).toBe('1 2 3 4 5 6 7');
});
