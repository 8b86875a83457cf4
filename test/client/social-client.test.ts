import { expect, test } from 'vitest';
import { STATUS_SENTENCES, Status } from '../../src/kit/api/social.ts';
import { INVITATION_GRACE_MS, SocialClient } from '../../src/kit/client/social/social-client.ts';
import {
  byPresence,
  conversationWith,
  countWaiting,
} from '../../src/kit/client/social/social-view.ts';
import { shooter } from '../../src/shooter/game.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';

const BEA = { pilotId: 'BBBB2222', name: 'Bea' };
const friend = (more = {}) => ({
  ...BEA,
  presence: 'online',
  roomCode: '',
  unread: 0,
  readUpTo: 0,
  ...more,
});
const lists = (more = {}) => ({ friends: [], incoming: [], outgoing: [], blocked: [], ...more });
const request = { type: 'SendFriendRequest', payload: { pilotId: BEA.pilotId } };

/** A client whose server and clock are played by the test. */
function script() {
  const timers = new Set();
  const sent = [];
  const news = [];
  const links = [];
  let now = 0;
  const ports = {
    connect(_, handlers) {
      links.push(handlers);
      return {
        send: (data) => sent.push(typeof data === 'string' ? data : decode(data)),
        close() {},
      };
    },
    now: () => now,
    later(ms, task) {
      const timer = { at: now + ms, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    random: () => 0.5,
  };
  const pilot = { id: 'AAAA2222', token: 'ab'.repeat(32) };
  const client = new SocialClient(shooter, ports, pilot, {
    changed() {},
    news: (item) => news.push(item),
  });
  const say = (type, payload, sequence = 0, timestamp = 0) =>
    links.at(-1).message(encode({ type, payload, sequence, timestamp }));
  function pass(ms) {
    now += ms;
    for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.task();
  }
  function logIn(known = lists()) {
    links.at(-1).open();
    say('LoginAck', { status: 0 }, sent.at(-1).sequence);
    say('FriendList', known);
  }
  function drop() {
    links.at(-1).close(1006, '');
    pass(5000);
  }
  return { client, sent, news, links, say, pass, logIn, drop };
}

const texts = (client) =>
  conversationWith(client.view, BEA.pilotId).messages.map(({ text }) => text);
const page = (before, more, times) => ({
  pilotId: BEA.pilotId,
  before,
  more,
  messages: times.map((sentAt) => ({ mine: false, sentAt, text: `at ${sentAt}` })),
});

test('each question gets its own ack, and a refusal says why', async () => {
  const { client, sent, say, logIn } = script();
  logIn();
  const [first, second] = [client.ask(request), client.ask(request)];
  say('SendFriendRequestAck', { status: Status.ok }, sent.at(-2).sequence);
  say('SendFriendRequestAck', { status: Status.alreadyRequested }, sent.at(-1).sequence);
  await expect(first).resolves.toBeUndefined();
  await expect(second).rejects.toThrow(STATUS_SENTENCES.alreadyRequested);
});

test('a question asked before the first login waits for it', async () => {
  const { client, sent, logIn } = script();
  client.ask(request);
  logIn();
  await expect.poll(() => sent.map(({ type }) => type)).toEqual(['Login', 'SendFriendRequest']);
});

test('a dropped link fails open questions, and refuses new ones until it is back', async () => {
  const { client, logIn, drop } = script();
  logIn();
  const open = client.ask(request);
  drop();
  await expect(open).rejects.toThrow('The connection dropped');
  await expect(client.ask(request)).rejects.toThrow('Check your connection');
  logIn();
  expect(client.view.status.state).toBe('online');
});

test('the room is told again after a reconnect', () => {
  const { client, sent, logIn, drop } = script();
  logIn();
  client.setRoom('ABC234');
  drop();
  logIn();
  expect(sent.map(({ type }) => type)).toEqual(['Login', 'SetPresence', 'Login', 'SetPresence']);
  expect(sent.at(-1).payload).toEqual({ roomCode: 'ABC234' });
});

test('an idle client sends nothing but pings', () => {
  const { sent, links, pass, logIn } = script();
  logIn(lists({ friends: [friend()] }));
  for (let seconds = 0; seconds < 600; seconds++) {
    const before = sent.length;
    pass(1000);
    if (sent.length > before) links[0].message('pong');
  }
  expect(new Set(sent.slice(1))).toEqual(new Set(['ping']));
  expect(links).toHaveLength(1);
});

test('a wrong token ends the client with the reason, and is not tried again', () => {
  const { client, links, say, drop } = script();
  links[0].open();
  say('LoginAck', { status: Status.wrongToken });
  drop();
  expect(client.view.status).toEqual({ state: 'closed', reason: STATUS_SENTENCES.wrongToken });
  expect(links).toHaveLength(1);
});

test('a request is news once, and so is a yes', () => {
  const { news, say, logIn, drop } = script();
  const cleo = { pilotId: 'CCCC2222', name: 'Cleo' };
  logIn(lists({ outgoing: [BEA] }));
  say('FriendList', lists({ outgoing: [BEA], incoming: [cleo] }));
  drop();
  logIn(lists({ friends: [friend()], incoming: [cleo] }));
  say('FriendRequestReceived', cleo);
  expect(news).toEqual([
    { kind: 'request', ...cleo },
    { kind: 'accepted', ...BEA },
  ]);
});

test('pages and live messages merge in order, each message once', () => {
  const { client, say, logIn } = script();
  logIn(lists({ friends: [friend()] }));
  for (const sentAt of [4, 5])
    say('PrivateMessageReceived', { ...BEA, sentAt, text: `at ${sentAt}` });
  say('MessageHistory', page(0, true, [3, 4]));
  say('MessageHistory', page(3, false, [1, 2]));
  expect(texts(client)).toEqual(['at 1', 'at 2', 'at 3', 'at 4', 'at 5']);
  expect(conversationWith(client.view, BEA.pilotId).more).toBe(false);
});

test('a newest page hides no gap, and an ended friendship leaves no conversation', () => {
  const { client, say, logIn } = script();
  logIn(lists({ friends: [friend()] }));
  say('MessageHistory', page(0, false, [1]));
  say('MessageHistory', page(0, true, [8, 9]));
  expect(texts(client)).toEqual(['at 8', 'at 9']);
  say('FriendList', lists());
  expect(texts(client)).toEqual([]);
});

test("an invitation waits through a match and its sender's reload, until they stay away", () => {
  const { client, say, pass, logIn } = script();
  const move = (presence) => say('FriendPresence', { ...BEA, presence, roomCode: '' });
  logIn(lists({ friends: [friend({ presence: 'lobby', unread: 2 })] }));
  say('InviteReceived', { ...BEA, roomCode: 'ABC234', roomName: 'Ours' });
  for (const presence of ['match', 'offline', 'online', 'match']) move(presence);
  pass(INVITATION_GRACE_MS);
  expect(countWaiting(client.view)).toBe(3);
  move('online');
  pass(INVITATION_GRACE_MS / 2);
  move('offline');
  expect(countWaiting(client.view)).toBe(3);
  pass(INVITATION_GRACE_MS / 2);
  expect(countWaiting(client.view)).toBe(2);
});

test("an invitation takes its sender's new name, and goes with the friendship", () => {
  const { client, say, logIn } = script();
  logIn(lists({ friends: [friend({ presence: 'lobby' })] }));
  say('InviteReceived', { ...BEA, roomCode: 'ABC234', roomName: 'Ours' });
  say('FriendList', lists({ friends: [friend({ presence: 'lobby', name: 'Cleo' })] }));
  expect(client.view.invitations).toMatchObject([{ name: 'Cleo' }]);
  say('FriendList', lists());
  expect(client.view.invitations).toEqual([]);
});

const outbox = (client) => client.view.outbox.map(({ text, state }) => `${text}: ${state}`);

test('each message leaves the outbox as it is stored, and a refused one says why', async () => {
  const { client, sent, say, logIn } = script();
  logIn(lists({ friends: [friend()] }));
  client.say(BEA.pilotId, 'go');
  client.say(BEA.pilotId, 'go');
  say('PrivateMessageSent', { ...BEA, sentAt: 5, text: 'go' });
  expect([texts(client), outbox(client)]).toEqual([['go'], ['go: sending']]);
  say('SendPrivateMessageAck', { status: Status.ok }, sent.at(-2).sequence);
  say('SendPrivateMessageAck', { status: Status.tooManyMessages }, sent.at(-1).sequence);
  await expect.poll(() => outbox(client)).toEqual(['go: failed']);
  expect(client.view.outbox[0].reason).toBe(STATUS_SENTENCES.tooManyMessages);
});

test('after a drop the history says which messages arrived, and none is sent twice', async () => {
  const { client, sent, say, logIn, drop } = script();
  const known = lists({ friends: [friend()] });
  logIn(known);
  say('FriendList', known, 0, 100);
  client.say(BEA.pilotId, 'arrived');
  client.say(BEA.pilotId, 'lost');
  drop();
  await expect.poll(() => outbox(client)).toEqual(['arrived: unsure', 'lost: unsure']);
  logIn(known);
  const messages = [
    { mine: true, sentAt: 50, text: 'lost' },
    { mine: true, sentAt: 150, text: 'arrived' },
  ];
  say('MessageHistory', { ...BEA, before: 0, more: false, messages });
  say('GetMessageHistoryAck', { status: Status.ok }, sent.at(-1).sequence);
  await expect.poll(() => outbox(client)).toEqual(['lost: failed']);
  expect(sent.filter(({ type }) => type === 'SendPrivateMessage')).toHaveLength(2);
});

test('friends sort by presence, then by name', () => {
  const presences = { Al: 'offline', Di: 'online', Cy: 'online', Ed: 'match', Fay: 'lobby' };
  const friends = Object.entries(presences).map(([name, presence]) => friend({ name, presence }));
  expect(byPresence(friends).map(({ name }) => name)).toEqual(['Fay', 'Ed', 'Cy', 'Di', 'Al']);
});
