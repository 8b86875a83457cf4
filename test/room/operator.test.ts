import { expect, test } from 'vitest';
import { createRig } from '../sim/rig.ts';
import { toy } from '../toy/game.ts';

const said = ({ client }) => client.view.chat.map(({ text }) => text);

async function chatting() {
  const rig = createRig({ game: toy });
  const [ada, bo] = [rig.person(), rig.person()];
  await rig.clock.until(() => ada.client.view.room && bo.client.view.room);
  async function say({ client }, text) {
    client.send({ type: 'SendChat', payload: { text } });
    await rig.clock.until(() => said({ client }).includes(text));
  }
  await say(ada, 'hello');
  await say(bo, 'abuse');
  await rig.clock.until(() => said(ada).length === 2);
  return { ...rig, ada, bo, say };
}

test("a ban takes a pilot's chat from a sleeping room that they have left, and from its screens", async () => {
  const { clock, host, join, ada, bo, say } = await chatting();
  const plain = await join({ query: { details: 'false' } });
  bo.client.leave();
  await clock.until(() => !ada.client.view.room.seats.some((seat) => seat.pilotId === bo.pilot.id));
  host.hibernate();
  expect(host.room.ban(bo.pilot.id)).toBe(false);
  await clock.until(() => said(ada).length === 1);

  // A client passes over an id that it has seen, so the removed line's is not used again.
  await say(ada, 'peace');
  expect(ada.client.view.chat.map(({ id }) => id)).toEqual([1, 3]);
  expect(plain.all('ChatRemoved')).toEqual([]);
  host.hibernate();
  const newcomer = await join();
  expect(newcomer.all('ChatLine').map(({ payload }) => payload.text)).toEqual(['hello', 'peace']);
});

test('a pilot whose link was down during the ban loses the lines on coming back', async () => {
  const { clock, host, ada, bo } = await chatting();
  ada.network.drop();
  host.room.ban(bo.pilot.id);
  expect(said(ada)).toEqual(['hello', 'abuse']);
  await clock.until(() => said(ada).length === 1);
  expect(said(ada)).toEqual(['hello']);
});

test('evidence leaves out lines that the reporter was never shown', async () => {
  const { clock, host, join, ada, bo, say } = await chatting();
  ada.client.send({ type: 'SetRoomAccess', payload: { public: true } });
  await clock.until(() => ada.client.view.room.public);
  const { pilot: stranger } = await join();
  await say(bo, 'more');
  const around = (line, { id }) => host.room.chatAround(line, id).map(({ text }) => text);
  expect(around(3, ada.pilot)).toEqual(['hello', 'abuse', 'more']);
  expect([around(3, stranger), around(2, stranger)]).toEqual([['more'], []]);
});

test('a notice reaches a match, its spectators and older clients, and newcomers for ten minutes', async () => {
  const { clock, host, join, fly } = createRig({ game: toy });
  const crew = await fly(toy.seats);
  const watcher = await join({ query: { details: 'false' } });
  expect([watcher.seat, host.room.announce('Back soon')]).toEqual([0, true]);
  await clock.until(() =>
    crew.every(({ client }) => client.view.announcement?.text === 'Back soon'),
  );
  await clock.until(() => watcher.all('Notice').length > 0);
  expect(watcher.all('Notice').at(-1).payload.text).toBe('Operator: Back soon');
  expect(watcher.all('Announcement')).toEqual([]);
  for (const { client } of crew) client.leave();

  expect((await join()).all('Announcement')).toHaveLength(1);
  const later = clock.now + 10 * 60_000;
  await clock.until(() => clock.now > later, 11 * 60_000);
  expect((await join()).all('Announcement')).toEqual([]);
});
