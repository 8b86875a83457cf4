import { expect, test } from 'vitest';
import { challengeRequest } from '../../src/kit/api/admin-challenges.ts';
import { dailyId } from '../../src/kit/api/text/challenge-ids.ts';
import { putChallenge } from '../../src/kit/store/challenges/changes.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { button, codeOf, createRoom, MATCH_MS, refuseWebGl, useSite } from '../support/browser.ts';
import { layoutFaults, resize, SIZES, showStill, takeStill } from '../support/layout.ts';
import { addMatch, inSeconds } from '../worker/challenge-scores.ts';
import { joinAs, launch, leave, openLobby, shootUntilScored } from '../worker/room-support.ts';
import { befriend, logIn } from '../worker/social-support.ts';

const WIDEST_NAME = 'W'.repeat(24);
const LONG_LINE =
  'Stay low on the left and save your cannon for the big one that comes after these';
/** A folder for a picture of each screen at each size. */
const PICTURES = process.env.EDGEWING_SCREENSHOTS;

const site = useSite();

async function newPage(options = {}) {
  const page = await site.newPage({ viewport: { width: 390, height: 664 }, ...options });
  await refuseWebGl(page);
  return page;
}

async function walk(page, screen, landmark = page.locator('main')) {
  await landmark.waitFor();
  for (const size of SIZES) {
    await resize(page, size);
    expect.soft(await layoutFaults(page), `${screen} at ${size}`).toEqual([]);
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${screen}-${size}.png` });
  }
  await resize(page, '390x664');
}

async function walkDialog(page, name, landmark = 'input') {
  await page.getByRole('button', { name }).first().click();
  await walk(page, name, page.getByRole('dialog', { name }).locator(landmark).first());
  await page.keyboard.press('Escape');
}

/** Adds to a still what takes minutes of play, or a broken link, to come by. */
const addRareParts = (page) =>
  page.evaluate(() => {
    const copyOf = (part) => document.querySelector(part).outerHTML;
    const add = (to, html) => document.querySelector(to).insertAdjacentHTML('beforeend', html);
    const name = copyOf('.hud-combo .lettering');
    const phase = '<span class="caption">Enraged</span>';
    add('.hud', `<div class="hud-status">${name}${copyOf('.hud-cannon .meter')}${phase}</div>`);
    const buttons = document.querySelector('.touch-buttons');
    buttons?.insertAdjacentHTML('afterbegin', copyOf('.touch-charge').replaceAll('charge', 'fire'));
    add('.notices', '<p>Connection lost. Reconnecting…</p>');
  });

/** A host's page with three guests, the first of whom has the same widest name. */
async function fullRoom(options) {
  const page = await newPage(options);
  await createRoom(page, WIDEST_NAME);
  const guests = [];
  // Not on the snapshot stream, which would keep the host from choosing an expedition.
  for (const name of [WIDEST_NAME, 'Bea', 'Christopher'])
    guests.push(await joinAs(site.server, codeOf(page), name, { stream: 'inputs' }));
  return { page, guests };
}

async function start(page, guests, touch) {
  for (const guest of guests) guest.send('SetReady', { ready: true });
  await page.locator('.seat[data-standing="Ready"]').nth(2).waitFor();
  await button(page, 'Start')[touch ? 'tap' : 'click']();
}

async function askToBeFriends(page, { pilot }) {
  const saved = await page.evaluate(() => localStorage.getItem('edgewing.pilot.v1'));
  const tab = await logIn(site.server, pilot);
  await tab.to('SendFriendRequest', JSON.parse(saved));
}

test('the home page, a lobby and their dialogs fit every screen', async () => {
  const { page, guests } = await fullRoom();
  guests[0].send('SendChat', { text: LONG_LINE });
  await walk(page, 'lobby', page.getByText(LONG_LINE));
  await page.getByLabel('Expedition').click();
  await walk(page, 'expedition lobby', page.getByLabel('Hard'));
  await button(page, 'Ship').click();
  await walk(page, 'hulls', page.getByRole('dialog').getByText('Fastest ship'));
  await page.keyboard.press('Escape');
  await walkDialog(page, 'Room settings');
  await walkDialog(page, 'Settings', '.volume');
  await askToBeFriends(page, guests[0]);
  await page.locator('.toast').waitFor();
  await walkDialog(page, 'Friends', 'bdi');
  await page.goto('/');
  await walk(page, 'home', button(page, 'Create room'));
});

test.each(['touch', 'keyboard'])(
  'in a match by %s, nothing covers the field or the controls',
  { timeout: MATCH_MS },
  async (device) => {
    const { page, guests } = await fullRoom({ hasTouch: device === 'touch' });
    await start(page, guests, device === 'touch');
    await page.locator('.banner.countdown, .banner[data-passing]').waitFor();
    await page.locator('.hud-gear').waitFor();
    await page.locator('.banner.countdown').waitFor({ state: 'detached' });
    await page.locator('.prompts .instruction').waitFor();
    for (const guest of guests) guest.send('SendChat', { text: LONG_LINE });
    guests[0].send('SendPing', { kind: 1 });
    await page.locator('.recent-lines > div').nth(2).waitFor();
    const taught = await takeStill(page);
    guests[1].send('PauseRequest', { pause: true });
    await askToBeFriends(page, guests[0]);
    await page.locator('.hints p').waitFor();
    await page.locator('.toast').waitFor();
    const called = await takeStill(page);
    if (device === 'touch') await button(page, 'Chat').tap();
    else await page.keyboard.press('KeyT');
    await page.locator('.match-chat').waitFor();
    const typing = await takeStill(page);
    await button(page, 'Close chat').dispatchEvent('click');

    for (const guest of guests) guest.send('PauseRequest', { pause: true });
    await button(page, 'Menu').dispatchEvent('click');
    await walk(page, `${device} menu`, page.getByRole('heading', { name: 'Paused' }));
    const paused = await takeStill(page);
    const spectator = await newPage({ hasTouch: device === 'touch' });
    await spectator.goto(page.url());
    await spectator.locator('.playfield canvas').waitFor();
    await leave(guests[2]);
    await walk(spectator, `${device} spectator`, button(spectator, 'Take a seat'));

    const viewer = await newPage({ bypassCSP: true });
    for (const [moment, still] of Object.entries({ taught, typing, paused, called })) {
      await showStill(viewer, still);
      await viewer.evaluate(() => document.querySelector('.match-menu')?.remove());
      await walk(viewer, `${device} ${moment}`);
    }
    await addRareParts(viewer);
    await viewer.locator('.controls').evaluate((controls) => {
      controls.dataset.leftHanded = 'true';
    });
    await walk(viewer, `${device} boss`);
  },
);

test('the results fit every screen', { timeout: MATCH_MS }, async () => {
  const page = await newPage();
  await createRoom(page, WIDEST_NAME);
  await button(page, 'Room settings').click();
  await page.getByRole('slider').press('End');
  await button(page, 'Done').click();
  await page.getByText('Classic · 200% speed').waitFor();
  const guest = await joinAs(site.server, codeOf(page), WIDEST_NAME);
  guest.send('SetReady', { ready: true });
  await page.locator('.seat[data-standing="Ready"]').waitFor();
  await button(page, 'Start').click();
  await guest.until(() => guest.latest('Snapshot')?.players.length === 2);
  await leave(guest);
  await button(page, 'Rematch').waitFor({ timeout: MATCH_MS });
  await walk(page, 'results');
});

test('the board, a replay and a profile fit every screen', async () => {
  const { crew } = await openLobby(site.server, [WIDEST_NAME, 'Bea', 'Christopher', 'Dee']);
  await launch(crew);
  await Promise.race(crew.map(shootUntilScored).map((scored) => scored.catch(() => {})));
  const scorer = crew.find(({ ship }) => ship.score > 0);
  const { matchId } = scorer.latest('RoomState');
  await leave(...crew);

  const page = await newPage();
  await page.goto(`/replays/${matchId}?t=2`);
  await page.getByRole('heading', { name: 'Verified' }).waitFor();
  // By now it may have played to its end, where the crew has left and there is no gear to show.
  await page.keyboard.press(',');
  await page.getByLabel('Timeline').fill('1');
  await walk(page, 'replay', page.locator('.hud-gear'));
  await page.goto('/leaderboard');
  await walk(
    page,
    'board',
    page.getByRole('link', { name: scorer.pilot.name, exact: true }).first(),
  );
  await page.goto(`/pilots/${crew[0].pilot.id}`);
  await walk(page, 'profile', page.getByRole('rowheader', { name: 'Classic' }));
});

test('the pages of challenges fit every screen', async () => {
  const { server } = site;
  const names = [WIDEST_NAME, 'Bea', 'Christopher', 'Dee'];
  const [wide, bea, chris, dee] = await Promise.all(names.map((name) => server.newPilot(name)));
  for (const [id, terms] of Object.entries({
    cup: { name: 'Weekend cup', mode: 'classic', attempts: 3, closesAt: inSeconds(200_000) },
    wide: { name: 'W'.repeat(64) },
    coming: { name: 'Winter final', opensAt: inSeconds(5000) },
  })) {
    const request = challengeRequest(hostedShooter).parse(terms);
    await putChallenge(server.db, hostedShooter, id, request, Date.now());
  }
  const crews = [[wide, dee], [bea], [chris], [dee]];
  for (const [index, crew] of crews.entries()) {
    const runs = crew.map((pilot) => [pilot, 1_284_500 - index * 310_750]);
    for (const [day, challenge] of [[0], [1], [0, 'cup']]) {
      const at = Date.now() - day * 86_400_000;
      const matchId = `${challenge ? 'CUP' : 'DAY'}${day + 2}${index + 2}`.padEnd(12, '2');
      await addMatch(server, hostedShooter, matchId, runs, {
        challenge: challenge ?? dailyId(at),
        at,
      });
    }
  }
  await befriend(await logIn(server, chris), await logIn(server, dee));

  const page = await newPage();
  await page.addInitScript(
    (saved) => localStorage.setItem('edgewing.pilot.v1', saved),
    JSON.stringify(chris),
  );
  const race = page.getByRole('link', { name: 'Race the ghost' }).first();
  for (const [screen, path, landmark] of [
    ['home with scores', '/', page.getByText('Your best')],
    ['challenges', '/challenges', page.getByText('Winter final')],
    ['daily', '/challenges/daily', race],
    ['cup', '/challenges/cup', race],
    ['cup lobby', '/c/cup', page.getByText('3 of 3 attempts left')],
    ['past week', '/leaderboard?period=week&date=2020-12-31', page.getByText('No scores here')],
  ]) {
    await page.goto(path);
    await walk(page, screen, landmark);
  }
});

test('the walk notices each kind of fault', async () => {
  const page = await newPage({ hasTouch: true });
  await createRoom(page, 'Ada');
  await button(page, 'Start').tap();
  await page.locator('.hud-gear').waitFor();
  await page.locator('.prompts .instruction').waitFor();
  const viewer = await newPage({ bypassCSP: true });
  await showStill(viewer, await takeStill(page));
  expect(await layoutFaults(viewer)).toEqual([]);
  for (const [content, fault] of [
    ['.prompts { grid-area: buttons !important }', /instruction.* covers button.touch-/],
    ['.hud-gear { grid-area: field }', /hides the field/],
    ['.hud-cannon { margin-left: -6em }', /overlaps/],
    ['.hud-top { width: 150vw }', /is off the screen/],
    ['.stage .caption { font-size: 9.6px }', /is 9.6px/],
  ]) {
    const planted = await viewer.addStyleTag({ content });
    expect((await layoutFaults(viewer)).join('\n')).toMatch(fault);
    await planted.evaluate((style) => style.remove());
  }
});
