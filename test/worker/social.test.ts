import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MESSAGES_KEPT } from '../../src/kit/api/social.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { launch, leave } from './room-support.ts';
import {
  befriend,
  idsOf,
  logIn,
  online,
  SocialTab,
  seed,
  textsOf,
  twoFriends,
} from './social-support.ts';
import { report } from './store-support.ts';

let server;
beforeAll(async () => {
  server = await startServer({
    vars: { PRIVATE_MESSAGES_PER_SECOND: 100, SOCIAL_QUERIES_PER_SECOND: 100 },
  });
});
afterAll(async () => {
  await server.stop();
  expect(server.logs.filter((log) => 'error' in log)).toEqual([]);
});

const NOBODY = { id: 'ZZZZZZZZ' };
const NO_LISTS = { friends: [], incoming: [], outgoing: [], blocked: [] };
const numbered = (count) => Array.from({ length: count }, (_, at) => `line ${at}`);
const storedMessages = ({ id }) =>
  server.db
    .prepare('SELECT count(*) AS n FROM private_messages WHERE ?1 IN (sender, recipient)')
    .bind(id)
    .first('n');

async function seated(pilot, options) {
  const { code } = await server.newRoom(pilot.token, options);
  return { code, seat: await ThinClient.join(server.url, { code, token: pilot.token }) };
}

describe.concurrent('requests', () => {
  test('a request by an id in lower case is announced, and accepting it makes friends', async () => {
    const [ada, bo] = await online(server, 'Ada', 'Bo');
    expect(await ada.to('SendFriendRequest', { id: bo.id.toLowerCase() })).toBe('ok');
    expect(await bo.until(() => bo.latest('FriendRequestReceived'))).toEqual({
      pilotId: ada.id,
      name: 'Ada',
    });
    expect(await ada.to('SendFriendRequest', bo)).toBe('alreadyRequested');
    expect(await ada.to('AcceptFriendRequest', bo)).toBe('noRequest');
    expect(await bo.to('AcceptFriendRequest', ada)).toBe('ok');
    const friend = {
      pilotId: bo.id,
      name: 'Bo',
      presence: 'online',
      roomCode: '',
      unread: 0,
      readUpTo: 0,
    };
    expect(await ada.lists()).toEqual({ ...NO_LISTS, friends: [friend] });
    expect(await ada.to('SendFriendRequest', bo)).toBe('alreadyFriends');
    expect(await ada.to('SendFriendRequest', ada)).toBe('yourself');
    expect(await ada.to('SendFriendRequest', NOBODY)).toBe('unknownPilot');
    expect(await ada.to('BlockPilot', { id: "' OR 1" })).toBe('unknownPilot');
  });

  test('a request waits for the next login, and can be rejected or taken back', async () => {
    const [ada] = await online(server, 'Ada');
    const pilot = await server.newPilot('Bo');
    await ada.to('SendFriendRequest', pilot);
    const bo = await logIn(server, pilot);
    expect(idsOf(bo.all('FriendRequestReceived'))).toEqual([ada.id]);
    expect(await bo.to('RejectFriendRequest', ada)).toBe('ok');
    await ada.until(() => ada.latest('FriendList').outgoing.length === 0);
    await ada.to('SendFriendRequest', bo);
    expect(await ada.to('CancelFriendRequest', bo)).toBe('ok');
    expect(await bo.to('AcceptFriendRequest', ada)).toBe('noRequest');
    expect(await bo.lists()).toEqual(NO_LISTS);
  });

  test('crossed requests become one friendship', async () => {
    for (let round = 0; round < 4; round++) {
      const [ada, bo] = await online(server, 'Ada', 'Bo');
      const acks = await Promise.all([
        ada.to('SendFriendRequest', bo),
        bo.to('SendFriendRequest', ada),
      ]);
      expect(acks).toEqual(['ok', 'ok']);
      expect(await ada.lists()).toMatchObject({ ...NO_LISTS, friends: [{ pilotId: bo.id }] });
      expect(await bo.lists()).toMatchObject({ ...NO_LISTS, friends: [{ pilotId: ada.id }] });
    }
  });

  test.for(['RemoveFriend', 'BlockPilot'])(
    '%s ends the friendship and its messages',
    async (type) => {
      const [ada, bo] = await twoFriends(server);
      await Promise.all([ada.say(bo, 'hi'), bo.say(ada, 'ho')]);
      expect(await ada.to(type, bo)).toBe('ok');
      await bo.until(() => bo.latest('FriendList').friends.length === 0);
      expect(bo.latest('FriendList')).toEqual(NO_LISTS);
      expect([await ada.say(bo, 'hi'), await bo.say(ada, 'ho')]).toEqual([
        'notFriends',
        'notFriends',
      ]);
      expect(await storedMessages(ada)).toBe(0);
    },
  );
});

describe.concurrent('blocks', () => {
  test('a blocked pilot is sent exactly what a stranger is, and reaches nobody', async () => {
    const [ada, blocked, stranger] = await online(server, 'Ada', 'Bo', 'Cy');
    await ada.to('BlockPilot', blocked);
    for (const pilot of [blocked, stranger]) {
      await pilot.say(ada, 'hi');
      for (const type of [
        'SendFriendRequest',
        'SendFriendRequest',
        'AcceptFriendRequest',
        'RemoveFriend',
        'CancelFriendRequest',
        'SendFriendRequest',
      ]) {
        await pilot.to(type, ada);
      }
      await pilot.history(ada);
      await pilot.to('InviteFriend', ada, { roomCode: 'ABCDEF' });
    }
    const seenBy = ({ messages }) => messages.map(({ type, payload }) => ({ type, payload }));
    expect(seenBy(blocked)).toEqual(seenBy(stranger));
    expect(idsOf((await ada.lists()).incoming)).toEqual([stranger.id]);
    expect(idsOf(ada.all('FriendRequestReceived'))).not.toContain(blocked.id);
    expect(await ada.to('AcceptFriendRequest', blocked)).toBe('noRequest');
    expect(await ada.to('SendFriendRequest', blocked)).toBe('blockedByYou');

    expect(await ada.to('UnblockPilot', blocked)).toBe('ok');
    expect(await ada.to('UnblockPilot', blocked)).toBe('notBlocked');
    expect(await blocked.lists()).toEqual(NO_LISTS);
    await befriend(blocked, ada);
  });

  test('a block during a run of messages lets nothing through after its ack', async () => {
    const [ada, bo] = await twoFriends(server);
    const sending = Promise.all(numbered(40).map((text) => bo.say(ada, text)));
    await ada.until(() => ada.latest('PrivateMessageReceived'));
    await ada.to('BlockPilot', bo);
    const received = textsOf(ada.all('PrivateMessageReceived'));
    const acks = [...(await sending), await bo.say(ada, 'last')];
    expect(acks.join(' ')).toMatch(/^(ok )+(notFriends ?)+$/);
    await ada.lists();
    expect(textsOf(ada.all('PrivateMessageReceived'))).toEqual(received);
    expect(await storedMessages(ada)).toBe(0);
  });

  test('a block that races an acceptance leaves no friendship', async () => {
    const [ada, bo] = await online(server, 'Ada', 'Bo');
    await ada.to('SendFriendRequest', bo);
    await Promise.all([bo.to('AcceptFriendRequest', ada), ada.to('BlockPilot', bo)]);
    expect(await bo.lists()).toEqual(NO_LISTS);
    expect(await ada.lists()).toEqual({ ...NO_LISTS, blocked: [{ pilotId: bo.id, name: 'Bo' }] });
  });
});

describe.concurrent('limits', () => {
  test('of two pilots who race for the hundredth place, one gets it', async () => {
    const [ada, bo, cy, di] = await online(server, 'Ada', 'Bo', 'Cy', 'Di');
    await seed(server, ada, 'friends', 99);
    for (const each of [bo, cy]) await ada.to('SendFriendRequest', each);
    await di.to('SendFriendRequest', ada);
    const acks = await Promise.all([bo, cy].map((each) => each.to('AcceptFriendRequest', ada)));
    expect(acks.sort()).toEqual(['ok', 'theirFriendsFull']);
    expect(await ada.to('AcceptFriendRequest', di)).toBe('yourFriendsFull');
    expect(await ada.to('SendFriendRequest', di)).toBe('yourFriendsFull');
    expect((await ada.lists()).friends).toHaveLength(100);
  });

  test('fifty requests may wait for a pilot, who can still cross one', async () => {
    const [ada, bo, cy, blocked] = await online(server, 'Ada', 'Bo', 'Cy', 'Di');
    await seed(server, ada, 'incoming', 49);
    await ada.to('BlockPilot', blocked);
    const acks = await Promise.all([bo, cy].map((each) => each.to('SendFriendRequest', ada)));
    expect(acks.toSorted()).toEqual(['ok', 'theirRequestsFull']);
    expect(await blocked.to('SendFriendRequest', ada)).toBe('theirRequestsFull');
    const refused = acks[0] === 'ok' ? cy : bo;
    await ada.to('SendFriendRequest', refused);
    expect(await refused.to('SendFriendRequest', ada)).toBe('ok');
  });

  test.for([
    ['outgoing', 'SendFriendRequest', 'yourRequestsFull'],
    ['blocked', 'BlockPilot', 'blocksFull'],
  ])('the %s list stops at fifty', async ([list, type, refusal]) => {
    const [ada, bo, cy] = await online(server, 'Ada', 'Bo', 'Cy');
    await seed(server, ada, list, 49);
    expect([await ada.to(type, bo), await ada.to(type, cy)]).toEqual(['ok', refusal]);
    expect((await ada.lists())[list]).toHaveLength(50);
  });

  test('a full mailbox refuses, and only delivered messages make way', async () => {
    const [ada, bo] = await twoFriends(server);
    await bo.close();
    const fill = 'INSERT INTO private_messages SELECT ?, ?, key + 1, value FROM json_each(?)';
    const lines = numbered(MESSAGES_KEPT - 1);
    await server.db.prepare(fill).bind(bo.id, ada.id, JSON.stringify(lines)).run();
    expect([await ada.say(bo, 'fits'), await ada.say(bo, 'no')]).toEqual(['ok', 'mailboxFull']);
    const back = await logIn(server, bo);
    expect(textsOf(back.all('PrivateMessageReceived'))).toEqual([...lines, 'fits']);
    expect(await ada.say(bo, 'more')).toBe('ok');
    expect(await storedMessages(ada)).toBe(MESSAGES_KEPT);
    expect(textsOf((await back.history(ada, 3)).messages)).toEqual(['line 1']);
  });
});

describe.concurrent('messages', () => {
  test('a message is cleaned, measured in bytes, and shown in every tab of both', async () => {
    const [ada, bo] = await twoFriends(server);
    const [ada2, bo2] = await Promise.all([logIn(server, ada), logIn(server, bo)]);
    expect(await ada.say(bo, `${'é'.repeat(256)}!`)).toBe('messageTooLong');
    expect(await ada.say(bo, ' \u200b ')).toBe('emptyMessage');
    expect(await ada.say(bo, 'é'.repeat(256))).toBe('ok');
    expect(await ada.say(bo, ' <b>\u202ehi</b> ')).toBe('ok');
    const texts = ['é'.repeat(256), '<b>hi</b>'];
    for (const tab of [bo, bo2]) {
      await tab.until(() => tab.latest('UnreadCount')?.unread === 2);
      expect(textsOf(tab.all('PrivateMessageReceived'))).toEqual(texts);
    }
    await ada2.lists();
    expect(textsOf(ada2.all('PrivateMessageSent'))).toEqual(texts);
  });

  test('history comes in pages, with both sides in order and nothing twice', async () => {
    const [ada, bo] = await twoFriends(server);
    const lines = numbered(17);
    await Promise.all(lines.flatMap((text) => [ada.say(bo, text), bo.say(ada, text)]));
    const newest = await ada.history(bo);
    const oldest = await ada.history(bo, newest.messages[0].sentAt);
    expect([newest.messages.length, newest.more, oldest.more]).toEqual([30, true, false]);
    const all = [...oldest.messages, ...newest.messages];
    expect(textsOf(all.filter(({ mine }) => mine))).toEqual(lines);
    expect(textsOf(all.filter(({ mine }) => !mine))).toEqual(lines);
    expect(new Set(all.map(({ sentAt }) => sentAt)).size).toBe(34);
  });

  test('a read mark lowers the count and reaches the sender, but never goes back or ahead', async () => {
    const [ada, bo] = await twoFriends(server);
    for (const text of numbered(3)) await ada.say(bo, text);
    const [first, second] = ada.all('PrivateMessageSent').map(({ sentAt }) => sentAt);
    for (const upTo of [second, first]) await bo.to('MarkRead', ada, { upTo });
    expect(bo.latest('UnreadCount')).toEqual({ pilotId: ada.id, unread: 1 });
    expect((await ada.lists()).friends).toMatchObject([{ readUpTo: second }]);
    expect(ada.latest('MessagesRead')).toEqual({ pilotId: bo.id, upTo: second });
    await bo.to('MarkRead', ada, { upTo: Number.MAX_SAFE_INTEGER });
    await ada.say(bo, 'new');
    expect((await bo.lists()).friends).toMatchObject([{ unread: 1 }]);
  });
});

describe.concurrent('presence', () => {
  test('friends follow a pilot into a public lobby, a match and offline', async () => {
    const [ada, bo] = await twoFriends(server);
    const { code, seat } = await seated(ada, { public: true });
    await ada.ask('SetPresence', { roomCode: code.toLowerCase() });
    await (await logIn(server, ada)).close();
    await launch([seat]);
    await ada.ask('SetPresence', { roomCode: code });
    await leave(seat);
    expect(await ada.ask('SetPresence', { roomCode: code })).toBe('notInRoom');
    await ada.close();
    await bo.until(() => bo.latest('FriendPresence')?.presence === 'offline');
    const moves = bo.all('FriendPresence').map(({ presence, roomCode }) => [presence, roomCode]);
    expect(moves).toEqual([
      ['lobby', code],
      ['match', code],
      ['online', ''],
      ['offline', ''],
    ]);
  });

  test("a private room's code reaches only the friend whom someone in it invites", async () => {
    const [ada, bo, cy, stranger] = await online(server, 'Ada', 'Bo', 'Cy', 'Di');
    for (const friend of [bo, cy]) await befriend(ada, friend);
    const { code: roomCode, seat } = await seated(ada, { name: 'Den' });
    await ada.ask('SetPresence', { roomCode });
    expect(await ada.to('InviteFriend', bo, { roomCode })).toBe('ok');
    const invitation = await bo.until(() => bo.latest('InviteReceived'));
    expect(invitation).toEqual({ pilotId: ada.id, name: 'Ada', roomCode, roomName: 'Den' });
    expect(await bo.to('InviteFriend', ada, { roomCode })).toBe('notInRoom');
    expect(await ada.to('InviteFriend', stranger, { roomCode })).toBe('notFriends');
    expect((await cy.lists()).friends).toMatchObject([{ presence: 'lobby' }]);
    await stranger.lists();
    expect(JSON.stringify([cy.messages, stranger.messages])).not.toContain(roomCode);
    expect(stranger.all('FriendPresence')).toEqual([]);
    await cy.close();
    expect(await ada.to('InviteFriend', cy, { roomCode })).toBe('friendOffline');
    await leave(seat);
  });

  test('the code of a room that has turned private is no longer listed', async () => {
    const [ada, bo] = await twoFriends(server);
    const { code, seat } = await seated(ada, { public: true });
    await ada.ask('SetPresence', { roomCode: code });
    expect((await bo.lists()).friends).toMatchObject([{ roomCode: code }]);
    seat.send('SetRoomAccess', { public: false });
    await seat.until(() => !seat.latest('RoomState').public);
    expect((await bo.lists()).friends).toMatchObject([{ presence: 'lobby', roomCode: '' }]);
    await leave(seat);
  });
});

test.concurrent("the friends' board ranks a pilot among friends, by period and mode", async () => {
  const [ada, bo] = await twoFriends(server);
  const stranger = await server.newPilot();
  const best = "INSERT INTO bests VALUES (?, 'classic', 'all', 0, ?, 5000, 'MATCH', 1, 2, 3, 4, 1)";
  for (const [{ id }, score] of [
    [ada, 100],
    [bo, 200],
    [stranger, 300],
  ]) {
    await server.db.prepare(best).bind(id, -score).run();
  }
  const board = { period: 0, players: 0, mode: 'classic' };
  for (const other of [{}, { period: 1 }, { mode: 'swarm' }]) {
    await ada.ask('GetFriendsBoard', { ...board, ...other });
  }
  expect(ada.all('FriendsBoard').map(({ entries }) => entries)).toMatchObject([
    [
      { rank: 1, name: 'Bo', score: 200, finishedAt: 5 },
      { rank: 2, pilotId: ada.id, score: 100 },
    ],
    [],
    [],
  ]);
  expect(await ada.ask('GetFriendsBoard', { ...board, period: 3 })).toBe('unknownBoard');
});

test.concurrent('two friends who flew together are one entry, with its crew sent ahead', async () => {
  const [ada, bo] = await twoFriends(server);
  const crew = [ada.id, bo.id].sort();
  const runs = crew.map((pilotId) => ({ pilotId, score: 900, won: 1 }));
  await saveReport(server.db, hostedShooter, report('CREW', runs, { mode: 'expedition', crew }), 0);
  await ada.ask('GetFriendsBoard', { period: 0, players: 0, mode: 'expedition' });
  expect(ada.all('FriendsBoard')).toMatchObject([{ entries: [{ matchId: 'CREW', score: 900 }] }]);
  expect(ada.all('BoardCrew')).toMatchObject([
    { matchId: 'CREW', won: true, crew: crew.map((pilotId) => ({ pilotId })) },
  ]);
});

describe.concurrent('identity', () => {
  test("another pilot's token opens nothing, whatever is sent behind it", async () => {
    const [ada, bo] = await twoFriends(server);
    const intruder = await SocialTab.open(server, ada.id);
    const login = intruder.ask('Login', { token: bo.token });
    intruder.send('RemoveFriend', { pilotId: bo.id });
    intruder.send('GetFriends');
    expect(await login).toBe('wrongToken');
    expect(await intruder.closeCode()).toBe(CloseCode.unknownToken);
    expect(intruder.messages).toHaveLength(1);
    expect(idsOf((await ada.lists()).friends)).toEqual([bo.id]);
  });

  test('a socket that has not logged in hears nothing and may ask nothing', async () => {
    const [ada, bo] = await twoFriends(server);
    const lurker = await SocialTab.open(server, ada.id);
    await bo.say(ada, 'secret');
    await ada.until(() => ada.latest('PrivateMessageReceived'));
    lurker.send('GetFriends');
    expect(await lurker.closeCode()).toBe(CloseCode.protocolError);
    expect(lurker.messages).toEqual([]);
  });

  test('a stranger and an unknown id get the same refusals, and no conversation', async () => {
    const [ada, bo] = await twoFriends(server);
    const [cy] = await online(server, 'Cy');
    await ada.say(bo, 'secret');
    const rest = { text: 'hi', before: 0, upTo: 1, roomCode: 'ABCDEF' };
    for (const type of [
      'SendPrivateMessage',
      'GetMessageHistory',
      'MarkRead',
      'InviteFriend',
      'RemoveFriend',
    ]) {
      for (const whom of [ada, NOBODY]) expect(await cy.to(type, whom, rest)).toBe('notFriends');
    }
    await befriend(cy, ada);
    expect((await cy.history(ada)).messages).toEqual([]);
  });

  test('a room and a social socket refuse the messages of the other', async () => {
    const [ada] = await online(server, 'Ada');
    const { seat } = await seated(ada);
    seat.send('GetFriends');
    ada.send('HeartBeat');
    expect((await seat.until(() => seat.closed)).code).toBe(CloseCode.protocolError);
    expect(await ada.closeCode()).toBe(CloseCode.protocolError);
  });

  test('replacing the token closes its sockets', async () => {
    const [ada, bo] = await twoFriends(server);
    const { body } = await server.api(`/api/pilots/${ada.id}/token`, {
      method: 'POST',
      token: ada.token,
    });
    expect(await ada.closeCode()).toBe(CloseCode.unknownToken);
    await bo.until(() => bo.latest('FriendPresence')?.presence === 'offline');
    expect(await (await logIn(server, { ...ada, ...body })).say(bo, 'back')).toBe('ok');
  });

  test("a deleted pilot's sockets close, and they vanish from every list", async () => {
    const [ada, bo] = await twoFriends(server);
    const [asker, asked, blocker] = await online(server, 'Cy', 'Di', 'Ed');
    await asker.to('SendFriendRequest', ada);
    await ada.to('SendFriendRequest', asked);
    await asked.until(() => asked.latest('FriendRequestReceived'));
    await blocker.to('BlockPilot', ada);
    await Promise.all([ada.say(bo, 'hi'), bo.say(ada, 'ho')]);
    const headers = { Authorization: `Bearer ${ada.token}` };
    await fetch(`${server.url}/api/pilots/${ada.id}`, { method: 'DELETE', headers });
    expect(await ada.closeCode()).toBe(CloseCode.unknownToken);
    for (const tab of [bo, asker, asked, blocker]) {
      await tab.until(() => Object.values(tab.latest('FriendList')).flat().length === 0);
    }
    expect(await storedMessages(ada)).toBe(0);
  });
});
