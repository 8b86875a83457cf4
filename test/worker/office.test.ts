// A hundred people behind one address, with the real limits and the requests that the page makes.
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';

const PEOPLE = 100;
/** The home page asks for the list every 10 s. */
const POLLS_A_MINUTE = 6;
/** So that on a busy machine no join waits in a queue past its deadline. */
const AT_ONCE = 10;

async function everyone(each) {
  const done = [];
  while (done.length < PEOPLE) {
    const batch = Array.from({ length: AT_ONCE }, (_, index) => each(done.length + index));
    done.push(...(await Promise.all(batch)));
  }
  return done;
}

async function office(vars) {
  const server = await startServer({ vars, addressLimits: true, matchCaps: true });
  onTestFinished(server.stop);
  async function call(path, request) {
    const { status, body } = await server.api(path, request);
    expect(status, `${path}: ${JSON.stringify(body)}`).toBeLessThan(300);
    return body;
  }

  async function arrive(index) {
    const joinCode = vars.JOIN_CODE;
    await call('/api/pilots/check-in', { body: {} });
    if (joinCode && index % 3 === 0) {
      expect((await server.api('/api/pilots', { body: { joinCode: 'a typo' } })).status).toBe(403);
    }
    const { id, token } = await call('/api/pilots', { body: { joinCode } });
    await call(`/api/pilots/${id}`, { method: 'PATCH', token, body: { skin: 2 } });
    const social = new WebSocket(`${server.url}/api/pilots/${id}/socket`);
    await once(social, 'open');
    social.close();
    await call('/api/pilots/check-in', { token, body: { id } });
    await call('/api/challenges/daily', { token });
    for (let poll = 0; poll < POLLS_A_MINUTE; poll++)
      await call('/api/rooms?include=full', { token });
    return token;
  }

  async function sit(token, { code }) {
    await call(`/api/rooms/${code}`, { token });
    const client = await ThinClient.join(server.url, { code, token, stream: 'relay' });
    onTestFinished(() => client.close());
    return client;
  }

  return { call, sit, tokens: await everyone(arrive) };
}

/** Nobody leaves, so every match holds its slot until the last has begun. */
async function expectAllToPlay(clients, matches) {
  const seatOf = (client) =>
    client.latest('RoomState').seats.find(({ playerId }) => playerId === client.playerId);
  for (const client of clients) client.send('SetReady', { ready: true });
  const started = await everyone(async (index) => {
    const client = clients[index];
    const state = () => client.latest('RoomState');
    if (!seatOf(client).host) return null;
    await client.until(() => state().seats.every(({ host, ready }) => host || ready));
    client.send('StartGame');
    await client.until(() => state().matchId || client.latest('Notice'));
    expect(client.latest('Notice')).toBeUndefined();
    return state().matchId;
  });
  expect(started.filter(Boolean)).toHaveLength(matches);
  await Promise.all(
    clients.map((client) => client.until(() => client.latest('RoomState').matchId)),
  );
}

test('with a join code and nothing else set, each of a hundred plays alone', async () => {
  const { call, sit, tokens } = await office({ JOIN_CODE: 'third floor' });
  const clients = await everyone(async (index) => {
    const token = tokens[index];
    return sit(token, await call('/api/rooms', { token, body: {} }));
  });
  await expectAllToPlay(clients, PEOPLE);
});

test('on an open server with one setting, a hundred quick join and play in fours', async () => {
  const { call, sit, tokens } = await office({ PEOPLE_PER_ADDRESS: '100' });
  const clients = await everyone(async (index) => {
    const token = tokens[index];
    return sit(token, await call('/api/rooms/quick-join', { token, body: {} }));
  });
  await expectAllToPlay(clients, PEOPLE / 4);
});
