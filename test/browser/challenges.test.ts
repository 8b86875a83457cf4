import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { dailyId } from '../../src/kit/api/text/challenge-ids.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import sprint from '../define/page/sprint.ts';
import { button, codeOf, eventually, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';
import { layoutFaults } from '../support/layout.ts';
import { asAdmin, SECRET } from '../worker/admin-support.ts';
import { addMatch, inSeconds } from '../worker/challenge-scores.ts';

const DAY_MS = 86_400_000;
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const game = toGame(sprint);

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    startGameServer('test/define/page/sprint.ts', { vars: { ADMIN_SECRET: SECRET } }),
    launchBrowser(),
  ]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

/** `asked` gathers the page's requests to the API. */
async function visit(options = {}) {
  const page = await browser.newPage({
    baseURL: server.url,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const [asked, errors] = [[], []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  const count = (method, path) =>
    asked.filter((each) => each === `${method} ${server.url}${path}`).length;
  return { page, count };
}

async function put(id, terms) {
  const { status, body } = await asAdmin(server, 'PUT', `/challenges/${id}`, terms);
  expect(status, JSON.stringify(body)).toBeLessThan(300);
}

const link = (page, name) => page.getByRole('link', { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const ghostOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('edgewing.ghosts.v1'))[0]);

async function play(page, start = 'Start') {
  await button(page, start).click();
  await button(page, 'Share result').waitFor();
}

test('a link leads into a challenge once, and its result leads a friend in after it', async () => {
  await put('cup', {
    name: '<b>Cup</b>',
    attempts: 1,
    options: { ticks: 12 },
    closesAt: inSeconds(3600),
  });
  const { page, count } = await visit();
  await page.goto('/leaderboard');
  await page.goto('/C/Cup).');
  const terms = page.getByRole('region', { name: 'Challenge', exact: true });
  await terms.getByText('1 of 1 attempt left').waitFor();
  expect(await terms.innerText()).toMatch(/<b>Cup<\/b>.*is ranked.*Pausing is limited to 5/s);
  const room = page.url();
  await page.reload();
  await terms.waitFor();
  await page.goBack();
  await eventually(() => page.url()).toBe(`${server.url}/leaderboard`);
  await page.goForward();
  await button(page, 'Room settings').click();
  await page.getByLabel('Public').waitFor();
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/ticks|speed/i);
  await button(page, 'Done').click();
  expect([page.url(), count('POST', '/api/rooms')]).toEqual([room, 1]);

  await play(page);
  await page.getByText('#1 in <b>Cup</b>').waitFor();
  await page.getByText('0 of 1 attempt left').waitFor();
  await page.getByText('Unranked: you have no attempts left').waitFor();
  await button(page, 'Share result').click();
  await page.getByText('Copied.').waitFor();
  const shared = await clipboard(page);
  expect(shared).toMatch(
    /^I scored 1,200 in <b>Cup<\/b> on Sprint, and am #1 on its board\. Can you beat it\? http\S+\/beat\/\w{12}\?pilot=\w{8}$/,
  );
  const [, matchId, pilotId] = /beat\/(\w+)\?pilot=(\w+)/.exec(shared);
  await button(page, 'Leaderboard').click();
  await page
    .getByRole('dialog')
    .getByRole('row', { name: /You 1,200/ })
    .waitFor();

  const { page: friend } = await visit(PHONE);
  await friend.addInitScript(() => {
    navigator.share = async ({ text }) => {
      if (window.sent) throw new DOMException('No', 'NotAllowedError');
      window.sent = text;
    };
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await friend.goto('/');
  await friend.getByLabel('Player name').fill('Bea');
  await friend.getByLabel('Room code or link').fill(`“${shared}”`);
  await button(friend, 'Join').click();
  await friend.getByText('This run is ranked.').waitFor();
  expect(await ghostOf(friend)).toEqual({ room: codeOf(friend), linked: { matchId, pilotId } });
  expect(await layoutFaults(friend)).toEqual([]);
  await play(friend);
  await friend.getByText('#2 in').waitFor();
  await button(friend, 'Share result').click();
  await eventually(() => friend.evaluate(() => window.sent)).toContain('am #2 on its board');
  await button(friend, 'Share result').click();
  expect(await friend.getByLabel('Your result').inputValue()).toContain('/beat/');
  const gapAboveBar = async () => {
    const box = await friend.getByLabel('Your result').boundingBox();
    return (await friend.locator('.launch').boundingBox()).y - box.y - box.height;
  };
  await eventually(gapAboveBar).toBeGreaterThanOrEqual(0);
  expect(await layoutFaults(friend)).toEqual([]);

  await friend.goto('/challenges/cup');
  await friend.getByRole('row', { name: /Bea You 1,200/ }).waitFor();
  await friend.getByText('You have no attempts left').waitFor();
  const [download] = await Promise.all([
    friend.waitForEvent('download'),
    button(friend, 'Download CSV').click(),
  ]);
  expect(download.suggestedFilename()).toBe('cup.csv');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^\ufeff.*\r\n1,.*\r\n2,.*Bea/);
  await friend.getByRole('link', { name: 'Race the ghost' }).first().click();
  await friend.getByText('This run is unranked: you have no attempts left.').waitFor();
  expect(await ghostOf(friend)).toEqual({ room: codeOf(friend), linked: { matchId, pilotId } });

  await friend.goto(`/pilots/${pilotId}`);
  await link(friend, '<b>Cup</b>').waitFor();
  await asAdmin(server, 'DELETE', '/challenges/cup');
  for (const path of ['/c/cup', '/challenges/cup']) {
    await friend.goto(path);
    await friend.getByRole('heading', { name: 'No such challenge' }).waitFor();
  }
  await friend.goto('/beat/ABCD2345EFGH');
  await friend.getByRole('heading', { name: 'Nothing to beat' }).waitFor();
});

test("the home page shows the day's challenge with one request, and moves nothing", async () => {
  const ada = await server.newPilot('Ada');
  for (const [matchId, at] of [
    ['YESTERDAY222', Date.now() - DAY_MS],
    ['THEDAY222222', Date.now()],
  ])
    await addMatch(server, game, matchId, [[ada, 4321]], { challenge: dailyId(at), at });
  await put('open', { name: 'Office open' });
  const { page, count } = await visit(PHONE);
  await page.addInitScript(
    (saved) => localStorage.setItem('edgewing.pilot.v1', saved),
    JSON.stringify(ada),
  );
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/daily-card*', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  const before = await button(page, 'Create room').boundingBox();
  release();
  const card = page.getByRole('region', { name: "Today's challenge" });
  await link(card, 'Also open: Office open').waitFor();
  expect(await card.innerText()).toMatch(/Ada\s+4,321.*Your best 4,321 #1\s+Streak 2 days/s);
  expect(await button(page, 'Create room').boundingBox()).toEqual(before);
  expect(before.y + before.height).toBeLessThan(PHONE.viewport.height);
  expect(await layoutFaults(page)).toEqual([]);
  expect(count('GET', '/api/challenges/daily')).toBe(1);
  await button(card, 'Play it').click();
  await page.getByText('This run is ranked.').waitFor();

  await page.goto('/challenges');
  await page.getByRole('link', { name: /^Daily.*Closed/ }).click();
  await page.getByRole('row', { name: /Ada You 4,321/ }).waitFor();
  await link(page, 'Day before').click();
  await page.getByText('This one was not played').waitFor();
  await link(page, 'Play unranked').click();
  await page.getByText('This run is unranked: the challenge has closed.').waitFor();

  await page.goto('/challenges');
  await page.getByLabel('A day, in UTC').fill('2020-01-01');
  await button(page, 'Open that day').click();
  await page.getByText('A day that was not played is kept').waitFor();
});

test("the day turns by the server's clock, in a tab that was left open on a wrong one", async () => {
  const { page, count } = await visit();
  await page.clock.install({ time: '2020-02-02T02:00:00Z' });
  const { body: today } = await server.api('/api/challenges/daily');
  const json = { ...today, now: today.closesAt - 7200, others: [{ ...today, name: 'Old news' }] };
  await page.route('**/api/challenges/daily', (route) => route.fulfill({ json }), { times: 1 });
  await page.goto('/');
  const timeLeft = () => page.getByRole('timer').innerText();
  await eventually(timeLeft).toMatch(/^(2:00:00|1:5\d:\d\d)$/);
  await page.clock.fastForward('01:00:00');
  await eventually(timeLeft).toMatch(/^0:5\d:\d\d$/);
  expect(count('GET', '/api/challenges/daily')).toBe(1);
  await page.clock.fastForward('01:00:00');
  await page.getByText('Old news').waitFor({ state: 'detached' });
  expect(count('GET', '/api/challenges/daily')).toBe(2);
});

test("a coming challenge gives its time in the reader's zone, opens by itself, and is not final at its close", async () => {
  await put('soon', { name: 'Soon', opensAt: Date.parse('2099-01-01T00:00:00Z') / 1000 });
  const { page } = await visit({ timezoneId: 'Asia/Tokyo' });
  await page.goto('/c/soon');
  await page.getByText(/Jan 1, 2099, 09:00 GMT\+9/).waitFor();
  expect(page.url()).toBe(`${server.url}/challenges/soon`);
  expect(await button(page, 'Not open yet').isDisabled()).toBe(true);
  await put('soon', { name: 'Soon', opensAt: inSeconds(3) });
  await page.reload();
  await link(page, 'Play it').waitFor();

  await put('soon', { name: 'Soon', opensAt: inSeconds(-120), closesAt: inSeconds(-60) });
  await page.reload();
  await page.getByText('Runs that started in time still count').waitFor();
  await page.getByText('No scores here so far.').waitFor();
});

test('past weeks can be browsed, and each has an address', async () => {
  const [cy, di] = await Promise.all(['Cy', 'Di'].map((name) => server.newPilot(name)));
  await addMatch(server, game, 'MARCH2222222', [[cy, 30]], { at: Date.parse('2020-03-04') });
  await addMatch(server, game, 'MAY222222222', [[di, 50]], { at: Date.parse('2020-05-06') });
  const { page } = await visit();
  await page.addInitScript(
    (saved) => localStorage.setItem('edgewing.pilot.v1', saved),
    JSON.stringify(cy),
  );
  const listed = page.waitForResponse('**/api/leaderboard/periods');
  await page.goto('/leaderboard?period=week&date=2020-05-08).');
  await Promise.all([listed, link(page, 'Di').waitFor()]);
  await page.getByLabel('Friends', { exact: true }).check();
  await page.getByText('No scores here.').waitFor();
  await button(page, 'Earlier').click();
  await link(page, 'Cy').waitFor();
  expect(new URL(page.url()).search).toBe('?among=friends&period=week&date=2020-03-02');
  expect(await button(page, 'Earlier').isDisabled()).toBe(true);
});
