import { expect, onTestFinished, test } from 'vitest';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { button, codeOf, createRoom, eventually, useSite } from '../support/browser.ts';
import { joinAs, leave, openLobby } from '../worker/room-support.ts';

const site = useSite();

const phase = async (code) => (await site.server.api(`/api/rooms/${code}`)).body.phase;
const focusedTag = (page) => page.evaluate(() => document.activeElement.tagName);

async function join(page, name) {
  const client = await joinAs(site.server, codeOf(page), name);
  onTestFinished(() => client.close());
  return client;
}

/** Stands between the page and its room. `rewrite` gives the messages that the page gets for each. */
async function intercept(page, rewrite) {
  const sent = [];
  await page.routeWebSocket(/rooms/, (socket) => {
    const room = socket.connectToServer();
    socket.onMessage((data) => {
      if (typeof data !== 'string') sent.push(decode(data));
      room.send(data);
    });
    room.onMessage((data) => {
      if (typeof data === 'string') return socket.send(data);
      for (const message of rewrite(decode(data))) socket.send(Buffer.from(encode(message)));
    });
  });
  return sent;
}
const changed = (message, fields) => ({ ...message, payload: { ...message.payload, ...fields } });

test('Back asks before it ends a run, also after a reload', async () => {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  const [link, code] = [page.url(), codeOf(page)];
  await button(page, 'Start').click();
  await eventually(() => phase(code)).toBe('playing');
  await page.goBack();
  await button(page, 'Stay').click();
  await eventually(() => phase(code)).toBe('paused');
  expect(page.url()).toBe(link);

  await page.reload();
  await button(page, 'Resume').last().waitFor();
  await page.locator('.playfield canvas').waitFor();
  await page.goBack();
  await button(page, 'Leave the match').click();
  await button(page, 'Create room').waitFor();
  await eventually(() => phase(code)).not.toBe('paused');
  expect(problems).toEqual([]);
});

test('a ship stays off the field while its playfield is on the way', async () => {
  const { page } = await site.visit();
  let release;
  const download = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/playfield-*', (route) => download.then(() => route.continue()));
  await createRoom(page, 'Ada');
  const bo = await join(page, 'Bo');
  bo.send('SetReady', { ready: true });
  await button(page, 'Start').click();
  await page.getByText('Your ship waits until you can see').waitFor();
  await bo.until(() => bo.all('Snapshot').length > 10);
  expect(
    bo
      .all('Snapshot')
      .flatMap(({ payload }) => payload.players)
      .every(({ id }) => id === 2),
  ).toBe(true);
  release();
  await bo.until(() => bo.latest('Snapshot').players.length === 2);
});

test('a friend who arrives during a pause sees whose it is, and can resume', async () => {
  const [{ page: ada }, { page: friend }] = [await site.visit(), await site.visit()];
  await createRoom(ada, 'Ada');
  await button(ada, 'Start').click();
  await eventually(() => phase(codeOf(ada))).toBe('playing');
  await button(ada, 'Menu').click();
  await eventually(() => phase(codeOf(ada))).toBe('paused');
  await friend.goto(ada.url());
  await friend.getByText(/Ada. paused the match/).waitFor();
  expect(await phase(codeOf(ada))).toBe('paused');
  await button(friend, 'Resume').click();
  await ada.getByRole('dialog').waitFor({ state: 'detached' });
  await eventually(() => phase(codeOf(ada))).toBe('playing');
});

test('namesakes are told apart, one who just left can be kicked, and the focus stays', async () => {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  const twins = [await join(page, 'Bo'), await join(page, 'Bo')];
  const [first, second] = twins.map(({ pilot }) => `Bo #${pilot.id.slice(0, 4)}`);
  twins[1].send('SendChat', { text: 'boo' });
  await eventually(() => page.locator('.said').allTextContents()).toEqual([`${second} boo`]);
  await button(page, `Manage ${first}`).click();
  await button(page, 'Kick').click();
  expect(await page.getByRole('dialog').getByRole('alert').innerText()).toContain(first);
  await button(page, 'Yes, kick').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await focusedTag(page)).toBe('MAIN');

  await leave(twins[1]);
  await button(page, '1 just left').click();
  await button(page, 'Kick').click();
  await button(page, 'Yes, kick').click();
  await button(page, '1 just left').waitFor({ state: 'detached' });
  expect(await focusedTag(page)).toBe('MAIN');
  expect(problems).toEqual([]);
});

test("a blocked pilot's lines are hidden, and a draft outlives a rename", async () => {
  const { page } = await site.visit();
  await createRoom(page, 'Ada');
  const [bo, cy] = [await join(page, 'Bo'), await join(page, 'Cy')];
  const lines = () => page.locator('.said').allTextContents();
  bo.send('SendChat', { text: 'boo' });
  await eventually(lines).toEqual(['Bo boo']);
  cy.send('SendChat', { text: 'hi' });

  const profile = await page.context().newPage();
  await profile.goto(`/pilots/${bo.pilot.id}`);
  await profile.getByRole('button', { name: /^Block/ }).click();
  await button(profile, 'Block pilot').click();
  await eventually(lines).toEqual(['Cy hi']);
  await profile.close();

  const box = page.getByLabel('Chat message');
  await box.fill('half a');
  await button(page, 'Rename').click();
  await page.getByLabel('Pilot name').fill('Eve');
  await page.keyboard.press('Enter');
  await page.locator('.seat > bdi', { hasText: 'Eve' }).waitFor();
  await box.press('Enter');
  await eventually(lines).toEqual(['Cy hi', 'Eve half a']);
});

test('a public room shows its timer to a pilot who is ready', async () => {
  const { code, crew } = await openLobby(site.server, ['Idle'], { public: true });
  onTestFinished(() => crew[0].close());
  const { page } = await site.visit();
  await page.goto(`/r/${code}`);
  await button(page, 'Ready').click();
  const seconds = async () => Number(/\d+/.exec(await page.getByRole('timer').innerText()));
  const first = await seconds();
  expect(first).toBeLessThanOrEqual(20);
  await eventually(seconds).toBeLessThan(first);
});

test('a pilot who idled through the timer stays off the field until they join in', async () => {
  const { code, crew } = await openLobby(site.server, ['Keen'], { public: true });
  const [keen] = crew;
  onTestFinished(() => keen.close());
  const page = await site.newPage({ hasTouch: true, isMobile: true });
  await page.goto(`/r/${code}`);
  await button(page, 'Ready').waitFor();
  keen.send('SetReady', { ready: true });
  await button(page, 'Join in').waitFor();
  const seen = keen.all('Snapshot').length;
  await keen.until(() => keen.all('Snapshot').length > seen + 20);
  expect(keen.latest('Snapshot').players).toHaveLength(1);
  await button(page, 'Join in').tap();
  await keen.until(() => keen.latest('Snapshot').players.length === 2);
});

test('a pause pressed while the link is down holds once it is back', async () => {
  const { page } = await site.visit();
  const link = { down: false, socket: null };
  await page.routeWebSocket(/rooms/, (socket) => {
    if (link.down) return socket.close({ code: 1012 });
    link.socket = socket;
    socket.connectToServer();
  });
  await createRoom(page, 'Ada');
  await button(page, 'Start').click();
  await eventually(() => phase(codeOf(page))).toBe('playing');
  link.down = true;
  await link.socket.close({ code: 1012 });
  await page.getByText('Connection lost').waitFor();
  await button(page, 'Menu').click();
  await page.getByText('You are offline').waitFor();
  link.down = false;
  await page.getByText('Take your time').waitFor();
  expect(await phase(codeOf(page))).toBe('paused');
});

test('a wreck is told who the match waits for, and can give up', async () => {
  const page = await site.newPage({
    viewport: { width: 375, height: 553 },
    hasTouch: true,
    isMobile: true,
  });
  const sent = await intercept(page, (message) => {
    if (message.type === 'RoomDetails') return [changed(message, { awaited: [2] })];
    const flying = message.type === 'RoomState' && message.payload.matchId;
    return [flying ? changed(message, { phase: 'paused' }) : message];
  });
  await createRoom(page, 'Ada');
  (await join(page, 'Bo')).close();
  await button(page, 'Start').tap();
  await page.getByText(/Waiting for .Bo., the last pilot flying/).waitFor();
  await button(page, 'Give up').tap();
  await eventually(() => sent.find(({ type }) => type === 'GiveUp')?.payload).toEqual({
    giveUp: true,
  });
});

test("results show the match's own mode and a win, hold still, and stay dismissed", async () => {
  const { page } = await site.visit();
  const figures = { score: 9, wave: 9, kills: 9, deaths: 0, bestCombo: 10, bossKills: 0 };
  const runs = [1, 2, 3, 4].map((playerId) => ({
    ...figures,
    playerId,
    skin: 1,
    name: 'Bo',
    pilotId: String(playerId + 1).repeat(8),
  }));
  const matchId = 'ABCDEFGH2345';
  const payload = { matchId, ending: 'defeat', ranked: true, wave: 9, duration: 3600, runs };
  await intercept(page, (message) => {
    if (message.type === 'RoomState')
      return [message, { ...message, type: 'MatchResults', payload }];
    const hour = { resultsMode: 'swarm', survived: true };
    return [message.type === 'RoomDetails' ? changed(message, hour) : message];
  });
  await page.goto((await site.server.newRoom((await site.server.newPilot()).token)).url);
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(await page.locator('.totals').textContent()).toContain('Swarm');
  expect(await page.locator('.next-terms').textContent()).toBe('Next: Classic · 100% speedRanked');

  await page.evaluate(() =>
    addEventListener('keydown', (event) => {
      window.stopped = event.defaultPrevented;
    }),
  );
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => window.stopped)).toBe(true);

  await button(page, 'Back to lobby').click();
  await page.reload();
  await page.getByLabel('Chat message').waitFor();
  expect(await page.getByRole('list', { name: 'Seats' }).count()).toBe(1);
});
