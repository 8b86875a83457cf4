import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { button, createRoom, eventually, setHidden, useSite } from '../support/browser.ts';

const site = useSite();

test.each([
  ['Firefox 124', 'delete Intl.Segmenter'],
  ['Safari 16.3', 'delete window.OffscreenCanvas'],
  ['Chrome 110', 'CSS.supports = (_, value) => !/color-mix/.test(value)'],
])('a browser that lacks what %s lacks is told what it needs', async (_, removal) => {
  const { page, problems } = await site.visit();
  await page.addInitScript(removal);
  await page.goto('/r/ABC234');
  expect(await page.getByRole('heading').allInnerTexts()).toEqual(['This browser is too old']);
  await page.getByText('Chrome or Edge 111, Firefox 125, Safari 16.4').waitFor();
  expect(problems).toEqual([]);
});

test('the check itself has no syntax that an old browser would stop at', () => {
  const source = readFileSync('src/web/public/browser-check.js', 'utf8');
  const tree = JSON.stringify(parseSync('check.js', source).program);
  expect(tree).toContain('"kind":"var"');
  expect(tree).not.toMatch(/Arrow|Template|Chain|Spread|ForOf|Pattern|"kind":"(let|const)"|"\?\?"/);
});

test('a wake lock that is granted only in a gesture is taken, taken again and let go', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!/^(key|mouse|pointer|touch)/.test(window.event?.type)) throw new Error('Not allowed');
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await page.locator('.playfield canvas').waitFor();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  expect(await held()).toBe(1);
  await page.evaluate(() => window.locks.at(-1).release());
  await button(page, 'Menu').click();
  expect(await held()).toBe(1);
  await page.getByRole('link', { name: 'Leave' }).click();
  await eventually(held).toBe(0);
});

test('sound counts as playback, which a silent switch lets through, only while it is on', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  const session = () => page.evaluate(() => navigator.audioSession.type);
  await page.goto('/');
  expect(await session()).toBe('auto');
  await page.mouse.click(1, 1);
  expect(await session()).toBe('playback');
  await setHidden(page, true);
  expect(await session()).toBe('auto');
  await setHidden(page, false);
  expect(await session()).toBe('playback');
  await page.keyboard.press('KeyM');
  expect(await session()).toBe('auto');
});

test('a dialog that could not be downloaded fills in by itself once the link is back', async () => {
  const page = await site.newPage();
  await page.goto('/');
  await button(page, 'Settings').waitFor();
  await page.context().setOffline(true);
  await button(page, 'Settings').click();
  await page.getByRole('dialog').getByText('could not be downloaded').waitFor();
  await page.context().setOffline(false);
  await page.getByLabel('Music').waitFor();
  expect(await page.getByRole('dialog').getByText('could not be downloaded').count()).toBe(0);
});

test.each([
  ['the renderer', '**/assets/playfield-*', 'could not be downloaded'],
  ['a chunk that the match shares', '**/assets/held-fire-*.js', 'Could not load'],
  ['the styles', '**/assets/match-*.css', 'Could not load'],
])('a match recovers with no reload from failing to download %s', async (_, files, words) => {
  const page = await site.newPage();
  await page.route(files, (route) => route.abort());
  await createRoom(page, 'Ada');
  let loads = 0;
  page.on('load', () => loads++);
  await button(page, 'Start').click();
  await page.getByText(words).waitFor();
  await page.unrouteAll();
  await page.locator('.playfield canvas').waitFor();
  await page.getByText(words).waitFor({ state: 'detached' });
  expect(loads).toBe(0);
});
