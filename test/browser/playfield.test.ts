import { expect, test } from 'vitest';
import { button, createRoom, eventually, refuseWebGl, useSite } from '../support/browser.ts';

const site = useSite();

/** Finds the playfield's canvas, which is the only one as wide as half the page. */
async function playfieldCanvas(page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll('canvas')].find((canvas) => canvas.clientWidth > innerWidth / 2),
  );
}

/** How many pixels of the first seat's cyan the playfield shows, if it is drawn in software. */
async function cyanInSoftware(page) {
  return (await playfieldCanvas(page)).evaluate((canvas) => {
    const data =
      canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    return data.filter(
      (red, at) => at % 4 === 0 && red < 120 && data[at + 1] > 200 && data[at + 2] > 220,
    ).length;
  });
}

async function visitWithoutWebGl() {
  const visit = await site.visit();
  await refuseWebGl(visit.page);
  return visit;
}

test('a browser without WebGL still shows the pilot their ship', async () => {
  const { page, problems } = await visitWithoutWebGl();
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await eventually(() => cyanInSoftware(page)).toBeGreaterThan(20);
  expect(problems).toEqual([]);
});

test('scenery comes up behind the match, even if its painter failed to download at first', async () => {
  const { page, problems } = await visitWithoutWebGl();
  await page.route('**/assets/scenery-worker-*', (route) => route.abort(), { times: 1 });
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  const canvas = await playfieldCanvas(page);
  // Bare space is black in software, and neither stars nor ships fill much of it.
  const litShare = () =>
    canvas.evaluate((each) => {
      const { data } = each.getContext('2d').getImageData(0, 0, each.width, each.height);
      return data.filter((blue, at) => at % 4 === 2 && blue > 20).length / (data.length / 4);
    });
  await eventually(litShare).toBeGreaterThan(0.8);
  expect(problems.filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
});

test('the match stays in view while the WebGL context is lost, and WebGL takes it back', async () => {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  const canvas = await playfieldCanvas(page);
  const loss = await canvas.evaluateHandle((each) =>
    each.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loss.evaluate((extension) => extension.loseContext());
  await eventually(() => cyanInSoftware(page)).toBeGreaterThan(20);
  await loss.evaluate((extension) => extension.restoreContext());
  await eventually(() => canvas.evaluate((each) => each.isConnected)).toBe(true);
  expect(problems).toEqual([]);
});

test('nothing is drawn on a lost context before the browser tells of the loss', async () => {
  const { page, problems } = await site.visit();
  // The context is lost before its first picture, and the news is held back.
  await page.addInitScript(() => {
    addEventListener('webglcontextlost', (event) => event.stopPropagation(), true);
    new MutationObserver((_, observer) => {
      const gl = document.querySelector('.playfield canvas')?.getContext('webgl2');
      if (!gl) return;
      gl.getExtension('WEBGL_lose_context').loseContext();
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  const canvas = await playfieldCanvas(page);
  // The canvas takes the page's width only for a picture.
  await eventually(() => canvas.evaluate((each) => each.width - each.clientWidth)).toBe(0);
  expect(await canvas.evaluate((each) => each.getContext('webgl2').isContextLost())).toBe(true);
  expect(problems).toEqual([]);
});

test('a match may end while its scenery and its bosses are still being painted', async () => {
  const { page, problems } = await site.visit();
  // Painting rests on a message between its slices. From the first picture on, those are kept back.
  await page.addInitScript(() => {
    window.kept = [];
    Object.defineProperty(MessagePort.prototype, 'onmessage', {
      set(resume) {
        const canvas = document.querySelector('.playfield canvas');
        const drawn = () => canvas?.isConnected && canvas.width === canvas.clientWidth;
        setTimeout(() => (drawn() ? window.kept.push(resume) : resume()));
      },
    });
  });
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await page.waitForFunction(() => window.kept.length === 2);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Leave' }).click();
  await button(page, 'Create room').waitFor();
  await page.evaluate(async () => {
    for (const resume of window.kept) resume();
    // A slice of painting to each turn, and there are fewer slices than this.
    for (let turn = 0; turn < 300; turn++) await new Promise((next) => setTimeout(next));
  });
  expect(problems).toEqual([]);
});
