import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { scratchFolder } from '../scripts/scratch.ts';
import { startServer } from '../support/server.ts';
import { eventually } from './room-support.ts';
import {
  logIn,
  OBSERVED_PILOTS,
  observePilot,
  online,
  SocialTab,
  textsOf,
  twoFriends,
} from './social-support.ts';

/** At one a second, well past the 10 s after which an object hibernates. */
const PINGS_TO_SLEEP = 15;

let server;
beforeAll(async () => {
  server = await startServer({
    wrapper: OBSERVED_PILOTS,
    vars: { FRIEND_REQUEST_INTERVAL_SECONDS: 3600 },
  });
});
afterAll(() => server.stop());

async function idle(tab) {
  const pinging = setInterval(() => tab.socket.send('ping'), 1000);
  await tab.until(() => tab.pongs >= PINGS_TO_SLEEP).finally(() => clearInterval(pinging));
}

describe.concurrent('hibernation', () => {
  test('an idle online pilot hibernates through pings, and wakes for a message', async () => {
    const [ada, bo] = await twoFriends(server);
    const object = await observePilot(server, bo.id);
    await idle(bo);
    expect(object.wakings()).toBe(1);
    expect(await ada.say(bo, 'wake up')).toBe('ok');
    await bo.until(() => bo.latest('UnreadCount'));
    await eventually(() => expect(object.wakings()).toBe(2));
    expect(textsOf(bo.all('PrivateMessageReceived'))).toEqual(['wake up']);
    expect(await object.stored()).toEqual({ alarm: null, keys: [] });
  });

  test('closing the socket of a hibernating pilot tells their friends', async () => {
    const [ada, bo] = await twoFriends(server);
    await idle(bo);
    await bo.close();
    const move = await ada.until(() => ada.latest('FriendPresence'));
    expect(move).toMatchObject({ pilotId: bo.id, presence: 'offline' });
  });

  test('the rate on requests outlasts hibernation and a new socket', async () => {
    const [ada] = await online(server, 'Ada');
    const request = (tab) => tab.to('SendFriendRequest', { id: 'ZZZZZZZZ' });
    for (let sent = 0; sent < 20; sent++) expect(await request(ada)).toBe('unknownPilot');
    await idle(ada);
    expect(await request(await logIn(server, ada))).toBe('tooManyRequests');
  });

  test('a socket that never logs in is closed, and nothing is stored for it', async () => {
    const { id } = await server.newPilot();
    const tab = await SocialTab.open(server, id);
    expect(await tab.closeCode()).toBe(CloseCode.tryLater);
    expect(await (await observePilot(server, id)).stored()).toEqual({ alarm: null, keys: [] });
  });

  test('an id that nobody has starts no object', async () => {
    await expect(SocialTab.open(server, 'ZZZZZZZZ')).rejects.toThrow('404');
    expect((await observePilot(server, 'ZZZZZZZZ')).wakings()).toBe(0);
  });
});

test('messages survive a crash and arrive once, and nobody is left looking online', async ({
  onTestFinished,
}) => {
  const persist = scratchFolder({});
  const before = await startServer({ persist });
  const [ada, bo] = await twoFriends(before);
  await bo.close();
  for (const text of ['one', 'two']) await ada.say(bo, text);
  await before.kill();
  await before.stop();

  const after = await startServer({ persist });
  onTestFinished(() => after.stop());
  const back = await logIn(after, bo);
  expect(textsOf(back.all('PrivateMessageReceived'))).toEqual(['one', 'two']);
  expect(back.latest('FriendList').friends).toMatchObject([{ presence: 'offline', unread: 2 }]);
  const again = await logIn(after, bo);
  expect(again.all('PrivateMessageReceived')).toEqual([]);
  expect(textsOf((await again.history(ada)).messages)).toEqual(['one', 'two']);
});
