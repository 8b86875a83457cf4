import { expect, test, vi } from 'vitest';
import { Status, statusSentence } from '../../src/kit/api/social.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { socialSettings } from '../../src/kit/social/settings.ts';
import { Switchboard } from '../../src/kit/social/switchboard.ts';
import { shooter } from '../../src/shooter/game.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';

const token = 'ab'.repeat(32);
const ONLINE = { presence: 'online', roomCode: '' };
const HELLO = { pilotId: 'BBBBBBBB', text: 'hello' };

/** A pilot with no friends, whose clock moves only when the test moves it. */
function rig() {
  const clock = { now: 1_000_000 };
  const ports = {
    now: () => clock.now,
    hashToken: async (text) => text,
    log: vi.fn(),
    later: () => () => {},
    tell: async () => {},
    friends: {
      ownsToken: vi.fn(async (hash) => hash === token),
      note: vi.fn(async () => []),
      lists: vi.fn(async () => ({ friends: [], incoming: [], outgoing: [], blocked: [] })),
    },
    messages: { undelivered: async () => [], post: vi.fn(async () => clock.now) },
  };
  const board = new Switchboard(shooter, 'AAAAAAAA', ports, socialSettings.parse({}), []);
  function open() {
    const socket = {
      sent: [],
      pingedAt: 0,
      queued: 0,
      send: (bytes) => socket.sent.push(decode(bytes)),
      close: (code) => Object.assign(socket, { code }),
      backlog: () => socket.queued,
      lastKeepAlive: () => socket.pingedAt,
      attach() {},
      async ask(type, payload = {}) {
        await board.receive(socket, encode({ type, payload, sequence: 0, timestamp: 0 }));
        return socket.sent.findLast((each) => each.type === `${type}Ack`)?.payload.status;
      },
    };
    board.open(socket);
    return socket;
  }
  async function logIn() {
    const socket = open();
    await socket.ask('Login', { token });
    return socket;
  }
  return { clock, ports, board, open, logIn };
}

const times = (count, task) => Promise.all(Array.from({ length: count }, task));

test('a pilot whose pings stop is offline when asked, and noted so', async () => {
  const { clock, ports, board, logIn } = rig();
  const socket = await logIn();
  socket.pingedAt = clock.now + 60_000;
  clock.now += 150_000;
  expect(await board.locate(ONLINE)).toEqual(ONLINE);
  clock.now += 1;
  const offline = { presence: 'offline', roomCode: '' };
  expect(await board.locate(ONLINE)).toEqual(offline);
  expect(socket.code).toBe(CloseCode.silent);
  await vi.waitFor(() => expect(ports.friends.note).toHaveBeenLastCalledWith(offline));
});

test.for([
  ['SendPrivateMessage', 10, 'tooManyMessages'],
  ['GetFriends', 38, 'tooFast'],
])(
  '%s past its burst is refused in every tab, until time passes',
  async ([type, left, refusal]) => {
    const { clock, logIn } = rig();
    const [first, second] = await times(2, logIn);
    for (let sent = 0; sent < left; sent++) expect(await first.ask(type, HELLO)).toBe(Status.ok);
    expect(await second.ask(type, HELLO)).toBe(Status[refusal]);
    clock.now += 1000;
    expect(await second.ask(type, HELLO)).toBe(Status.ok);
  },
);

test('a flood, a frame over 1 KiB and a slow reader each close their socket', async () => {
  const { board, logIn } = rig();
  const [flooder, large, slow] = await times(3, logIn);
  slow.queued = 2 ** 21;
  await slow.ask('GetFriends');
  await board.receive(large, new Uint8Array(1025));
  await times(200, () => flooder.ask('GetFriends'));
  expect([flooder.code, large.code, slow.code]).toEqual([
    CloseCode.flooding,
    CloseCode.tooLarge,
    CloseCode.slowReader,
  ]);
});

test('a long message that compresses into a frame gets a status', async () => {
  const socket = await rig().logIn();
  const text = 'a'.repeat(5000);
  expect(await socket.ask('SendPrivateMessage', { ...HELLO, text })).toBe(Status.messageTooLong);
});

test('sockets that never log in cannot keep the pilot out', async () => {
  const { open, logIn } = rig();
  const strangers = await times(16, open);
  const pilot = await logIn();
  expect(pilot.sent[0]).toMatchObject({ type: 'LoginAck', payload: { status: 0 } });
  expect(strangers.filter(({ code }) => code)).toEqual([strangers[0]]);
});

test('a ninth tab displaces the quietest', async () => {
  const { clock, logIn } = rig();
  const tabs = await times(8, logIn);
  for (const tab of tabs.toSpliced(3, 1)) tab.pingedAt = clock.now + 1;
  await logIn();
  expect(tabs.filter(({ code }) => code === CloseCode.displaced)).toEqual([tabs[3]]);
});

test('a database failure is a status, and the socket carries on', async () => {
  const { ports, logIn } = rig();
  const socket = await logIn();
  ports.messages.post.mockRejectedValueOnce(new Error('D1_ERROR'));
  expect(await socket.ask('SendPrivateMessage', HELLO)).toBe(Status.unavailable);
  expect(await socket.ask('SendPrivateMessage', HELLO)).toBe(Status.ok);
});

test('a tab that missed news through a failure is asked to reconnect', async () => {
  const { ports, board, logIn } = rig();
  const socket = await logIn();
  ports.friends.lists.mockRejectedValueOnce(new Error('D1_ERROR'));
  board.hear({ is: 'change', from: 'BBBBBBBB' });
  await vi.waitFor(() => expect(socket.code).toBe(CloseCode.fault));
});

test('a token that is replaced while it is being checked does not log in', async () => {
  const { ports, board, open } = rig();
  ports.friends.ownsToken.mockResolvedValue(false).mockImplementationOnce(async () => {
    await board.recheckTokens();
    return true;
  });
  const socket = open();
  await socket.ask('Login', { token });
  expect(socket).toMatchObject({ code: CloseCode.unknownToken, sent: [] });
});

test('every status has a sentence of its own', () => {
  const codes = [...Object.values(Status), 255];
  expect(new Set(codes.map(statusSentence)).size).toBe(codes.length);
});
