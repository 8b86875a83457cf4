import { expect, test } from 'vitest';
import { button, createRoom, eventually, useSite } from '../support/browser.ts';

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
  await visit.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  return visit;
}

test('a browser without WebGL still shows the pilot their ship', async () => {
  const { page, problems } = await visitWithoutWebGl();
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await eventually(() => cyanInSoftware(page)).toBeGreaterThan(20);
  expect(problems).toEqual([]);
});

test('scenery painted off the main thread comes up behind the match', async () => {
  const { page, problems } = await visitWithoutWebGl();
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
  expect(problems).toEqual([]);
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
