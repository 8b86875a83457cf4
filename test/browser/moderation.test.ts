import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  button,
  codeOf,
  createRoom,
  eventually,
  launchBrowser,
  PATIENCE_MS,
  refuseWebGl,
} from '../support/browser.ts';
import { layoutFaults, resize, SIZES, showStill, takeStill } from '../support/layout.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, SECRET } from '../worker/admin-support.ts';
import { joinAs } from '../worker/room-support.ts';
import { logIn } from '../worker/social-support.ts';

const MARKUP = '<img src=x><b>abuse</b>';

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer({ vars: { ADMIN_SECRET: SECRET } }),
    launchBrowser(),
  ]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const call = (...request) => asAdmin(server, ...request);

test('on a phone, a player reports, sees the chat cleared and a notice, and is told of their own ban', async () => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({
    baseURL: server.url,
    reducedMotion: 'reduce',
    ...phone,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  await createRoom(page, 'Ada');
  const code = codeOf(page);
  const bo = await joinAs(server, code, 'Bo');
  const [ada] = (await call('GET', '/pilots?q=ada')).body.pilots;
  const dialog = page.getByRole('dialog', { name: 'Report' });
  async function reportIn(place, note = '') {
    await button(place, 'Report Bo').click();
    await dialog.getByLabel('What is wrong?').fill(note);
    await button(dialog, 'Send report').click();
    await button(dialog, 'Done').click();
    await dialog.waitFor({ state: 'detached' });
  }

  bo.send('SendChat', { text: MARKUP });
  const chat = page.getByRole('region', { name: 'Chat' });
  await reportIn(chat, 'Not nice');
  await page.goto(`/pilots/${bo.pilot.id}`);
  await reportIn(page);

  const friend = await logIn(server, bo.pilot);
  await friend.to('SendFriendRequest', ada);
  // A request that comes before the page has logged in makes no toast, but it is in the list.
  await page.getByRole('button', { name: 'Friends' }).first().click();
  await button(page, 'Accept Bo').click();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await eventually(() => friend.say(ada, 'a threat')).toBe('ok');
  await button(page, 'Reply').click();
  await reportIn(page.locator('.bubble'));
  expect((await call('GET', '/reports')).body.reports).toMatchObject([
    { evidence: { kind: 'message', text: 'a threat' } },
    { evidence: { kind: 'name', name: 'Bo' } },
    { evidence: { lines: [{ text: MARKUP }] }, reporters: [{ name: 'Ada', note: 'Not nice' }] },
  ]);

  await page.goto(`/r/${code}`);
  await chat.getByText(MARKUP).waitFor();
  await call('PUT', `/pilots/${bo.pilot.id}/ban`);
  await chat.getByText('All quiet').waitFor();

  const text = `Every pilot: back at six ${MARKUP}`;
  await call('POST', '/notice', { text });
  await eventually(() => page.locator('.announcement bdi').innerText()).toBe(text);
  expect(await page.getByText('back at six').count()).toBe(1);
  await button(page, 'Got it').click();
  await page.locator('.announcement').waitFor({ state: 'detached' });

  const reason = 'A reason that is much too long for a close frame. '.repeat(3).trim();
  await call('PUT', `/pilots/${ada.id}/ban`, { reason, until: '2099-01-15' });
  const banned = page.getByRole('dialog', { name: 'Banned' });
  await banned.getByText(reason).waitFor();
  await banned.getByText('2099').waitFor();
});

async function open(options) {
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(() => page.close());
  return page;
}

test('in a match, the longest notice keeps off the field and the controls, and is whole in the menu', async () => {
  const page = await open({ hasTouch: true, viewport: { width: 320, height: 568 } });
  await refuseWebGl(page);
  await createRoom(page, 'Cy');
  await button(page, 'Start').tap();
  await page.locator('.prompts .instruction').waitFor();
  const text = 'Back at six, all of you. '.repeat(9).trim();
  await asAdmin(server, 'POST', '/notice', { text });
  await page.locator('.notices').getByText(text).waitFor();
  const still = await takeStill(page);
  await button(page, 'Menu').dispatchEvent('click');
  await page.getByRole('dialog').getByText(text).waitFor();
  await page.close();

  const viewer = await open({ bypassCSP: true });
  await showStill(viewer, still);
  for (const size of SIZES) {
    await resize(viewer, size);
    expect.soft(await layoutFaults(viewer), size).toEqual([]);
  }
});
