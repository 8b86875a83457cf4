import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SITE_TAGS } from '../../src/kit/api/site.ts';
import { button, eventually, setHidden, useSite } from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';
import { layoutFaults, resize } from '../support/layout.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, SECRET } from '../worker/admin-support.ts';
import { launch, openLobby, shootUntilScored } from '../worker/room-support.ts';

/** Its own server has no secret. */
const site = useSite();
let server;
beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_SECRET: SECRET } });
});
afterAll(() => server.stop());

const NAME = '<img src=x onerror=a()>';
const MARKUP = '</bdi><script>a()</script><b>&amp;';
const LONG = 'W'.repeat(80);

const tab = (page, name) =>
  page
    .getByRole('navigation')
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
const card = (page, text) =>
  page.locator('.admin-card', { has: page.locator('h3', { hasText: text }) });
const alert = (page) => page.getByRole('alert').innerText();

async function signIn(page, secret = SECRET) {
  await page.getByLabel('Admin secret').fill(secret);
  await button(page, 'Sign in').click();
}

async function openAdmin(path = '', { url } = server) {
  const page = await site.newPage({
    baseURL: url,
    timezoneId: 'Asia/Kolkata',
    viewport: { width: 320, height: 568 },
  });
  await page.goto(`/admin${path}`);
  await signIn(page);
  await button(page, 'Sign out').waitFor();
  return page;
}

/** On the smallest phone and on a desk, with no element that anyone's words have made. */
async function expectSound(page, name) {
  expect(await page.locator('#app :is(img, script), .typed *').count()).toBe(0);
  for (const size of ['1280x720', '320x568']) {
    await resize(page, size);
    const folder = process.env.EDGEWING_SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: `${folder}/admin-${name}-${size}.png`, fullPage: true });
    expect.soft(await layoutFaults(page), `${name} at ${size}`).toEqual([]);
  }
}

test('the page is not indexed or framed, and a player downloads none of it', async () => {
  for (const path of ['/admin', '/ADMIN/reports']) {
    const { headers } = await fetch(server.url + path);
    expect(headers.get('X-Robots-Tag')).toContain('noindex');
    expect(headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'");
  }
  const { page } = await site.visit();
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto('/');
  await button(page, 'Create room').waitFor();
  expect(urls.filter((url) => url.includes('admin'))).toEqual([]);
  await page.goto('/admin');
  await signIn(page);
  expect(await alert(page)).toContain('has no ADMIN_SECRET');
  expect(urls.some((url) => url.includes('/assets/admin'))).toBe(true);
});

test('the secret goes only in a header, stays only in the tab, and makes no pilot', async () => {
  const { page } = await site.visit(server.url);
  const requests = [];
  page.on('request', (request) => requests.push(`${request.url()} ${request.postData()}`));
  await page.goto('/admin');
  await signIn(page, 'not the secret at all');
  expect(await alert(page)).toContain('not this server’s admin secret');
  await expectSound(page, 'sign-in');
  await signIn(page, '“a secret”');
  await eventually(() => alert(page)).toContain('curly quotes');
  const limited = { status: 429, json: { error: { code: 'rate_limited', message: '' } } };
  await page.route('**/api/admin/**', (route) => route.fulfill(limited), { times: 1 });
  await signIn(page, `  ${SECRET} `);
  await eventually(() => alert(page)).toContain('Wait a minute');
  await button(page, 'Sign in').click();
  await page.getByText('Nobody is in a room.').waitFor();
  await page.reload();

  // As when the secret has been changed.
  await page.getByLabel('Notice', { exact: true }).fill('Back soon');
  await page.getByText('Nobody is in a room.').waitFor();
  await page.route('**/api/admin/rooms', (route) => route.continue({ headers: {} }), { times: 1 });
  await button(page, 'Refresh').click();
  await signIn(page);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Notice', { exact: true }).inputValue()).toBe('Back soon');

  const kept = (place) => page.evaluate((name) => JSON.stringify({ ...window[name] }), place);
  expect(await kept('localStorage')).not.toContain(SECRET);
  await button(page, 'Sign out').click();
  expect(await page.getByLabel('Admin secret').inputValue()).toBe('');
  expect(await kept('sessionStorage')).not.toContain(SECRET);
  expect(decodeURIComponent(requests.join()) + JSON.stringify(server.logs)).not.toContain(SECRET);
  expect(requests.filter((each) => each.includes('/api/pilots'))).toEqual([]);
});

test('it stops asking in a hidden or idle tab, and catches up when someone is back', async () => {
  const { page } = await site.visit(server.url);
  await page.clock.install();
  await page.goto('/admin');
  await signIn(page);
  await page.getByText('Nobody is in a room.').waitFor();
  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = 0;
    window.fetch = (...call) => {
      if (call[0] === '/api/admin/rooms') window.asked++;
      return fetch(...call);
    };
  });
  const settled = () => page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  const asked = () => page.evaluate(() => window.asked);
  async function wait(minutes) {
    for (let minute = 0; minute < minutes; minute++) {
      await page.clock.fastForward(61_000);
      await page.clock.runFor(200);
      await settled();
    }
  }
  await setHidden(page, true);
  await wait(3);
  expect(await asked()).toBe(0);
  await setHidden(page, false);
  await eventually(asked).toBe(1);
  await wait(2);
  const whenIdle = await asked();
  await wait(3);
  expect(await asked()).toBe(whenIdle);
  await page.mouse.move(5, 5);
  await eventually(asked).toBe(whenIdle + 1);
});

test('rooms, reports, pilots and bans can be run from a phone, and what people wrote stays text', async () => {
  const { code, crew } = await openLobby(server, [NAME, 'W'.repeat(24)], { name: '<h1>room</h1>' });
  const [troll, victim] = crew;
  const pilotId = troll.pilot.id;
  troll.send('SendChat', { text: `${MARKUP} \u202E${LONG}` });
  await victim.until(() => victim.latest('ChatLine'));
  const lineId = victim.latest('ChatLine').id;
  const page = await openAdmin();

  await page.getByLabel('Notice', { exact: true }).fill(MARKUP);
  await button(page, 'Send notice').click();
  await button(page, 'Send to every room').click();
  await page.getByText('Sent to 1 room.').waitFor();
  await card(page, '<h1>room</h1>').getByText(NAME).waitFor();
  await expectSound(page, 'rooms');

  const [watching] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Watch' }).click(),
  ]);
  await button(watching, 'Take a seat').waitFor();
  expect((await server.api(`/api/rooms/${code}`)).body.players).toHaveLength(2);
  expect(await watching.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(
    SECRET,
  );
  await watching.close();

  await launch(crew);
  await shootUntilScored(troll);
  const { matchId } = troll.latest('RoomState');
  const report = (body) =>
    server.api('/api/reports', {
      token: victim.pilot.token,
      body: { pilotId, note: MARKUP + LONG, ...body },
    });
  await report({ kind: 'chat', room: code, lineId });
  await report({ kind: 'name' });
  await button(page, 'Close').click();
  await page.getByLabel('Reason').fill(LONG + LONG);
  await button(page, 'Close the room').click();
  expect(await alert(page)).toContain('at most 90 bytes');
  expect(await page.getByLabel('Reason').inputValue()).toBe(LONG + LONG);
  await page.getByLabel('Reason').fill(MARKUP);
  await button(page, 'Close the room').click();
  await page.getByText(`Closed room ${code}.`).waitFor();
  await eventually(async () => (await report({ kind: 'run', matchId })).status).toBeLessThan(300);
  // The server takes these out of what people type. The page must not rest on that.
  await server.db
    .prepare('UPDATE pilots SET name = ? WHERE id = ?')
    .bind('\u2069\u202Egnp.exe', victim.pilot.id)
    .run();

  await tab(page, 'Reports');
  expect(await page.locator('[data-reported=true]').innerText()).toContain(`${MARKUP} ${LONG}`);
  await page.getByText('‹U+2069›‹U+202E›gnp.exe').first().waitFor();
  await expectSound(page, 'reports');
  await button(page, 'Remove run').click();
  await button(page, 'Remove for good').click();
  await page.getByText('Run removed.').waitFor();
  await button(card(page, 'Chat'), 'Dismiss').click();
  await page.getByText('Dismissed.').waitFor();
  await button(page, 'Reset name').click();
  await page.getByText(/^Renamed to .*, and locked/).waitFor();
  expect((await asAdmin(server, 'GET', '/reports')).body.open).toBe(0);
  expect(await page.locator('.admin-count').count()).toBe(0);
  await button(page, 'Ban 1 day').first().click();
  await button(page, 'Lift ban').first().click();
  await page.getByText('Ban lifted.').waitFor();

  await tab(page, 'Pilots');
  await page.getByText('Any part of a name will do.').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.getByLabel('Name, id or link').fill(` ${server.url}/pilots/${pilotId.toLowerCase()} `);
  await button(page, 'Search').click();
  await eventually(() => page.locator('.admin-card').count()).toBe(1);
  await button(page, 'Rename').click();
  await page.getByLabel('New name').fill(NAME);
  await button(page, 'Save name').click();
  await button(card(page, NAME), 'Runs').click();
  await page.getByText('Unranked').waitFor();
  await expectSound(page, 'runs');
  await button(page, 'Close').click();
  await button(page, 'Ban').click();
  await page.getByLabel('Reason').fill(MARKUP + LONG);
  await page.getByLabel('Until…').check();
  await page.getByLabel('Ends').fill('2099-01-02T05:30');
  await expectSound(page, 'ban');
  await button(page, 'Ban this pilot').click();
  await page.getByText('Ban saved.').waitFor();
  expect((await asAdmin(server, 'GET', '/bans')).body.bans).toMatchObject([
    { name: NAME, nameLocked: true, ban: { until: Date.parse('2099-01-02T00:00Z') / 1000 } },
  ]);

  await tab(page, 'Bans');
  await page
    .getByRole('region', { name: 'Bans' })
    .getByText(MARKUP + LONG)
    .waitFor();
  await expectSound(page, 'bans');
  // A new reason leaves the end alone, to the second, though it was set on another device.
  const until = Date.parse('2099-03-04T00:00:07Z') / 1000;
  await asAdmin(server, 'PUT', `/pilots/${pilotId}/ban`, { reason: 'From the desk', until });
  await button(page, 'Refresh').click();
  await page.getByText('From the desk').waitFor();
  await button(page, 'Change ban').click();
  expect(await page.getByLabel('Reason').inputValue()).toBe('From the desk');
  expect(await page.getByLabel('Ends').inputValue()).toBe('2099-03-04T05:30');
  await page.getByLabel('Reason').fill(MARKUP);
  await button(page, 'Save ban').click();
  await page.getByText('Ban saved.').waitFor();
  expect((await asAdmin(server, 'GET', '/bans')).body.bans).toMatchObject([
    { ban: { reason: MARKUP, until } },
  ]);
  await button(page, 'Lift ban').click();
  await page.getByText('Ban lifted.').waitFor();

  await tab(page, 'Words');
  await page.getByLabel('Words, with commas').fill(`Blödmann， ${'ab'.repeat(40)},\nDepp\nHonk\n`);
  await button(page, 'Add').click();
  await page.getByText('Added 4 words.').waitFor();
  await expectSound(page, 'words');
  await page.getByRole('button', { name: /^Remove bl/i }).click();
  await eventually(async () => (await asAdmin(server, 'GET', '/words')).body.words).toHaveLength(3);

  await tab(page, 'Log');
  await page.getByText(MARKUP + LONG).waitFor();
  await expectSound(page, 'log');

  const today = Math.floor(Date.now() / 86_400_000);
  await server.db.exec(
    `WITH RECURSIVE past (ago, n) AS (SELECT 2, 90 UNION ALL SELECT ago + 1, 90 - ago * 2 + ago * 37 % 23 FROM past WHERE ago < 40) INSERT INTO usage_days SELECT ${today} - ago, n, n * 2 + ago % 7 * 9, n * 4, n * 800, n * 20, n * 7000 FROM past`,
  );
  await tab(page, 'Usage');
  await page.getByText('This is an estimate').waitFor();
  await page.getByText('as a table').click();
  await page.getByRole('row', { name: /^\w+ \d+ 2 1 / }).waitFor();
  expect(await page.getByRole('img', { name: 'by day' }).count()).toBe(3);
  await expectSound(page, 'usage');
});

test("on a defined game's private site, a challenge is made, copied, saved and deleted with no pilot", async () => {
  const own = await startGameServer('test/define/laps.ts', {
    vars: { ADMIN_SECRET: SECRET, JOIN_CODE: 'blue lagoon' },
  });
  onTestFinished(() => own.stop());
  expect(await (await fetch(own.url)).text()).not.toContain('admin');
  const page = await openAdmin('/challenges', own);
  async function create() {
    await button(page, 'New challenge').click();
    await page.getByLabel('Name').fill('<i>Coupe d’été');
    await page.getByLabel('Opens').fill('2020-01-01T05:30');
    await page.getByLabel('Attempts').fill(' 3 ');
    await button(page, 'Create challenge').click();
  }
  await create();
  await button(page, 'Copy link').click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${own.url}/c/i-coupe-dete`,
  );
  expect((await asAdmin(own, 'GET', '/challenges')).body.challenges).toMatchObject([
    { opensAt: Date.parse('2020-01-01T00:00Z') / 1000, closesAt: null, attempts: 3 },
  ]);
  await expectSound(page, 'challenges');
  // As when the tab was opened before the server had its join code.
  await page.route('**/admin/challenges', async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(SITE_TAGS.private, '') });
  });
  await page.reload();
  await create();
  expect(await alert(page)).toContain('already a challenge');
  await expectSound(page, 'new-challenge');
  await button(page, 'Cancel').click();
  await page.reload();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'CSV').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^\W?rank,/i);
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await page.getByText('You have made none.').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/pilot|\bfl(y|own)\b/i);
  expect(await own.db.prepare('SELECT id FROM pilots').first()).toBeNull();
});
