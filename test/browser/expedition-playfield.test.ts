import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { bundleGallery, openGallery } from '../../scripts/gallery/open.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { launchBrowser } from '../support/chromium.ts';

const SECTORS = EXPEDITION_1.content.sectors.map(({ id }) => id);

let files;
let browser;
beforeAll(async () => {
  [files, browser] = await Promise.all([bundleGallery(), launchBrowser()]);
});
afterAll(() => browser?.close());

async function visit() {
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const { page, problems } = await openGallery(context, files);
  const call = (name, ...given) =>
    page.evaluate(([name, given]) => globalThis.gallery[name](...given), [name, given]);
  return { context, call, problems };
}

test('every creature of every sector has a picture that fits its hitbox', async () => {
  const { call } = await visit();
  const faults = [];
  for (const sector of SECTORS) faults.push(...(await call('faultsIn', sector)));
  expect(faults).toEqual([]);
});

// Contrast is in lightness alone, so it holds without colour vision.
test.each(SECTORS.map((id, index) => [id, index % 2 === 1]))(
  'hostile fire stands out anywhere in %s, over every upgrade',
  async (sector, aided) => {
    const { call, problems } = await visit();
    const options = { colourBlind: aided, reducedMotion: aided };
    const { within, against } = await call('contrastIn', sector, options);
    expect(within).toBeGreaterThan(15);
    expect(against).toBeGreaterThan(4);
    expect(problems).toEqual([]);
  },
);

test.each([
  ['look', 'PICKET_DECORATION'],
  ['painter', 'function paintStrip'],
])('a %s that fails to download leaves plain walls, and is tried again', async (_, mark) => {
  const { context, call } = await visit();
  let [refused, isMended] = [0, false];
  await context.exposeFunction('mendLink', async () => {
    await vi.waitUntil(() => refused > 0, { timeout: 60_000 });
    isMended = true;
  });
  await context.route('**/*.js', (route) => {
    const file = files.get(new URL(route.request().url()).pathname.slice(1));
    const refuses = !isMended && Buffer.from(file).includes(mark);
    refused += Number(refuses);
    return refuses ? route.abort() : route.fallback();
  });
  const { rock, open, openLater } = await call('lateLook', 'outpost');
  expect(rock).toBeGreaterThan(0.95);
  expect(open).toBeLessThan(0.3);
  expect(openLater).toBeGreaterThan(0.9);
});

test('WebGL shows the next sector, and a seek back brings the first as it was', async () => {
  const { call, problems } = await visit();
  const { onward, back } = await call('seekBack', 'outpost', { webgl: true });
  expect(onward).toBeGreaterThan(5);
  expect(back).toBeLessThan(0.5);
  expect(problems).toEqual([]);
});
