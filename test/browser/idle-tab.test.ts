import { expect, test } from 'vitest';
import { button, createRoom, eventually, setHidden, useSite } from '../support/browser.ts';
import { launch, leave, openLobby } from '../worker/room-support.ts';

const site = useSite();

/** A page on a clock that the test moves. It counts what it asks of the server as it asks. */
async function newTab() {
  const page = await site.newPage({ viewport: { width: 1100, height: 700 } });
  await page.clock.install();
  await page.addInitScript(() => {
    const tab = { requests: 0, pending: 0, sockets: [], down: false };
    const { fetch, WebSocket } = window;
    window.tab = tab;
    window.fetch = async (...request) => {
      tab.requests++;
      tab.pending++;
      try {
        const response = await fetch(...request);
        await response.clone().blob();
        return response;
      } finally {
        tab.pending--;
      }
    };
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        if (tab.down) this.close();
        tab.requests++;
        tab.sockets.push(this);
      }
      send(data) {
        if (typeof data === 'string') this.pinged = true;
        else tab.requests++;
        super.send(data);
        this.onmessage = () => {
          this.pinged = false;
        };
      }
    };
  });
  const settled = () =>
    tab.pending === 0 &&
    tab.sockets.every(
      ({ readyState, pinged }) => readyState === 3 || (readyState === 1 && !pinged),
    );
  /** Keep-alive pings are not counted: the platform answers them for nothing. */
  async function requestsIn(minutes) {
    const before = await page.evaluate(() => tab.requests);
    for (let step = 0; step < minutes * 6; step++) {
      await page.clock.fastForward(10_000);
      await expect.poll(() => page.evaluate(settled), { interval: 5, timeout: 60_000 }).toBe(true);
    }
    return (await page.evaluate(() => tab.requests)) - before;
  }
  return { page, requestsIn };
}

test('the room list stops in an untouched or hidden tab, says so, and comes back', async () => {
  const { page, requestsIn } = await newTab();
  await page.goto('/');
  await page.getByText('No public room is open').waitFor();
  expect(await requestsIn(1.5)).toBeGreaterThan(2);
  const paused = page.getByText('Paused while you are away');
  await paused.waitFor();
  expect(await page.getByText('No public room is open').count()).toBe(0);
  const { crew } = await openLobby(site.server, ['Ada'], { public: true, name: 'Night shift' });
  await eventually(async () => (await site.server.api('/api/rooms')).body.rooms).toHaveLength(1);
  expect(await requestsIn(3)).toBe(0);

  await page.mouse.move(20, 20);
  await button(page, 'Join Night shift').waitFor();
  expect(await paused.count()).toBe(0);

  await setHidden(page, true);
  await paused.waitFor();
  expect(await requestsIn(3)).toBe(0);
  await leave(...crew);
  await setHidden(page, false);
  await page.getByText('No public room is open').waitFor();
});

test('an untouched lobby, board and profile ask for nothing, with friends connected', async () => {
  const { page, requestsIn } = await newTab();
  await createRoom(page, 'Ada');
  const { id } = await page.evaluate(() => JSON.parse(localStorage['edgewing.pilot.v1']));
  for (const path of [page.url(), '/leaderboard', `/pilots/${id}`]) {
    await page.goto(path);
    await eventually(() => page.evaluate(() => tab.sockets.length)).toBeGreaterThan(0);
    await requestsIn(1.5);
    expect(await requestsIn(3), path).toBe(0);
  }
});

test('sockets that cannot reconnect give up in an untouched tab, until a key is pressed', async () => {
  const { page, requestsIn } = await newTab();
  const open = () =>
    page.evaluate(() => tab.sockets.filter((each) => each.readyState === 1).length);
  await createRoom(page, 'Ada');
  await eventually(open).toBe(2);
  await requestsIn(1.5);
  await page.evaluate(() => {
    tab.down = true;
    for (const socket of tab.sockets) socket.close();
  });
  expect(await requestsIn(6)).toBeGreaterThan(30);
  expect(await requestsIn(3)).toBe(0);
  await page.evaluate(() => {
    tab.down = false;
  });
  await page.keyboard.press('Shift');
  await eventually(open).toBe(2);
});

test('a page that waits for a replay stops asking, says so, and goes on when touched', async () => {
  const { crew } = await openLobby(site.server, ['Ada']);
  await launch(crew);
  const { page, requestsIn } = await newTab();
  await page.goto(`/replays/${crew[0].latest('RoomState').matchId}`);
  await page.getByText('Stay here').waitFor();
  await page.clock.fastForward(61_000);
  await page.getByText('stopped checking').waitFor();
  await requestsIn(0.5);
  expect(await requestsIn(3)).toBe(0);
  await leave(...crew);
  await page.mouse.move(20, 20);
  await page.getByRole('heading', { name: 'Verified' }).waitFor();
});
