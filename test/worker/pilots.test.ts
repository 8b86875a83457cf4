import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_TOKENS, pilotProfile } from '../../src/kit/api/pilots.ts';
import { startServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const act = ({ id, token }, method, path = '', body = undefined) =>
  server.api(`/api/pilots/${id}${path}`, { method, token, body });
const change = (pilot, body) => act(pilot, 'PATCH', '', body);
const newCode = async (pilot) => (await act(pilot, 'POST', '/recovery-code')).body.recoveryCode;
const recover = (recoveryCode) => server.api('/api/pilots/recover', { body: { recoveryCode } });
const works = async (pilot) => (await change(pilot, { skin: 2 })).status === 200;

test('a name and a skin change apart, and show on the profile', async () => {
  const ada = await server.newPilot('Ada');
  expect((await change(ada, { skin: 6 })).body).toEqual({ id: ada.id, name: 'Ada', skin: 6 });
  const card = { id: ada.id, name: 'Ada "L"; --', skin: 6 };
  expect((await change(ada, { name: '  Ada\u200b  "L"; -- ' })).body).toEqual(card);
  expect(pilotProfile.parse((await act(ada, 'GET')).body)).toMatchObject(card);
});

test.each([
  [{ skin: 0 }, /skin must be a whole number from 1 to 6/],
  [{ skin: 7 }, /skin must be/],
  [{ name: ' ' }, /name must have at least one visible/],
  [{ name: 'shithead', skin: 3 }, /offensive/],
  [{ nmae: 'Bo' }, /must have a name or a skin/],
])('the change %j is refused with its cause', async (body, cause) => {
  const ada = await server.newPilot('Ada');
  const { status, body: answer } = await change(ada, body);
  expect([status, answer.error.message]).toEqual([400, expect.stringMatching(cause)]);
  expect((await act(ada, 'GET')).body).toMatchObject({ name: 'Ada', skin: 1 });
});

test.each([
  ['PATCH', '', { name: 'Mine' }],
  ['POST', '/recovery-code'],
  ['POST', '/token'],
  ['DELETE', ''],
])('nobody can %s /api/pilots/:id%s for another pilot', async (...request) => {
  const [ada, bo] = [await server.newPilot('Ada'), await server.newPilot('Bo')];
  const codes = [await newCode(ada), await newCode(bo)];
  const statuses = [];
  for (const token of [undefined, 'f'.repeat(64), bo.token]) {
    statuses.push((await act({ id: ada.id, token }, ...request)).status);
  }
  expect(statuses).toEqual([401, 401, 403]);
  for (const [index, pilot] of [ada, bo].entries()) {
    expect(await works(pilot)).toBe(true);
    expect((await recover(codes[index])).body).toMatchObject({ id: pilot.id, name: pilot.name });
  }
});

test('a recovery code signs in a second device, and the first stays in', async () => {
  const ada = await server.newPilot('Ada');
  await change(ada, { skin: 4 });
  const code = await newCode(ada);
  expect(code).toMatch(/^([A-HJKMNP-Z2-9]{4}-){4}[A-HJKMNP-Z2-9]{4}$/);
  const { body: phone, headers } = await recover(code);
  expect(phone).toEqual({ ...ada, skin: 4, token: expect.not.stringMatching(ada.token) });
  expect(headers.get('Cache-Control')).toBe('no-store');
  expect([await works(ada), await works(phone)]).toEqual([true, true]);

  const stored = await server.db.batch(
    ['pilots', 'device_tokens'].map((table) => server.db.prepare(`SELECT * FROM ${table}`)),
  );
  const secrets = [code, code.replaceAll('-', ''), ada.token, phone.token];
  expect(JSON.stringify([stored, server.logs])).not.toMatch(new RegExp(secrets.join('|'), 'i'));
});

test('a code works however it is typed, until a new one is made', async () => {
  const ada = await server.newPilot();
  const code = await newCode(ada);
  const spaced = ['', ' ', ' – ', '\n'].map((gap) => code.replaceAll('-', gap));
  for (const typed of [...spaced, ` ${code.toLowerCase()} `, `Recovery code: “${code}”.`]) {
    expect((await recover(typed)).body.id, typed).toBe(ada.id);
  }
  expect((await recover(code.slice(1))).body.error.message).toMatch(/20 letters and digits/);
  await newCode(ada);
  expect(await recover(code)).toMatchObject({
    status: 404,
    body: { error: { code: 'recovery_code_not_found' } },
  });
});

test('one device too many signs out the one recovered longest ago', async () => {
  const devices = [await server.newPilot()];
  const code = await newCode(devices[0]);
  while (devices.length <= MAX_TOKENS) devices.push((await recover(code)).body);
  expect(await Promise.all(devices.map(works))).toEqual(devices.map((_, index) => index !== 1));
});

test("replacing a token ends the pilot's other tokens and code, and nobody else's", async () => {
  const [ada, bo] = [await server.newPilot(), await server.newPilot()];
  const code = await newCode(ada);
  const phones = [(await recover(code)).body, (await recover(await newCode(bo))).body];
  const fresh = { id: ada.id, ...(await act(phones[0], 'POST', '/token')).body };
  const working = await Promise.all([fresh, ada, phones[0], bo, phones[1]].map(works));
  expect(working).toEqual([true, false, false, true, true]);
  expect((await recover(code)).status).toBe(404);
});

test('a deleted pilot has no profile, token or code', async () => {
  const ada = await server.newPilot();
  const code = await newCode(ada);
  const phone = (await recover(code)).body;
  const headers = { Authorization: `Bearer ${phone.token}` };
  const answer = await fetch(`${server.url}/api/pilots/${ada.id}`, { method: 'DELETE', headers });
  expect(answer.status).toBe(204);
  expect((await act(ada, 'GET')).status).toBe(404);
  expect([await works(ada), await works(phone)]).toEqual([false, false]);
  expect((await recover(code)).status).toBe(404);
});

test('one address may try ten codes a minute', async () => {
  const limited = await startServer({ addressLimits: true });
  onTestFinished(limited.stop);
  const body = { recoveryCode: 'A'.repeat(20) };
  const statuses = [];
  while (statuses.length < 21) {
    statuses.push((await limited.api('/api/pilots/recover', { body })).status);
  }
  // Local counts start again on the minute, which may pass once during the trial.
  expect(statuses.slice(0, 10)).toEqual(Array(10).fill(404));
  expect(statuses).toContain(429);
});
