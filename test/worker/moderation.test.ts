import { afterAll, beforeAll, expect, test } from 'vitest';
import { REPORTS_A_DAY_PER_PILOT } from '../../src/kit/api/reports.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { moderationRoutes } from '../../src/kit/worker/routes/moderation.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, edgewing, SECRET } from './admin-support.ts';
import { eventually, joinAs, leave, openLobby } from './room-support.ts';
import { twoFriends } from './social-support.ts';
import { report as matchReport } from './store-support.ts';

let server;
beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_SECRET: SECRET } });
});
afterAll(() => server.stop());

const call = (...request) => asAdmin(server, ...request);
const admin = async (...args) => {
  const { stdout, stderr } = await edgewing(['admin', ...args, '--server', server.url]);
  return stdout + stderr;
};
const report = ({ token }, body) => server.api('/api/reports', { token, body });
const about = async ({ id }, state = 'open') =>
  (await call('GET', `/reports?pilot=${id}&state=${state}`)).body.reports;
const outcome = ({ status, body }) => body.error?.code ?? status;
const placeOf = async ({ id }) => (await server.api(`/api/leaderboard?pilot=${id}`)).body.you;
const sweep = async () =>
  (await server.miniflare.getWorker()).scheduled({ scheduledTime: new Date() });

const fly = ({ id }, matchId, changes = {}, ranked = true) =>
  d1Records(server.db, hostedShooter).saveReport(
    matchReport(matchId, [{ pilotId: id, score: 500, ranked }], {
      finishedAt: Date.now(),
      ...changes,
    }),
  );

async function say(client, text) {
  client.send('SendChat', { text });
  await client.until(() => client.latest('ChatLine')?.text === text);
  return client.latest('ChatLine').id;
}

test("no route of moderation answers to a pilot's token", async () => {
  const { token } = await server.newPilot();
  for (const { method, path } of moderationRoutes()) {
    expect((await server.api(path, { method, token })).status).toBe(401);
  }
});

test('a reported line outlasts its room, and the ban that settles it clears a room that the pilot left', async () => {
  const { code: room, crew } = await openLobby(server, ['Ada', 'Troll']);
  const [ada, troll] = crew;
  await say(ada, 'hello');
  const lineId = await say(troll, '<b>abuse</b>');
  await leave(troll);
  const line = { kind: 'chat', pilotId: troll.pilot.id, room: room.toLowerCase(), lineId };
  expect(outcome(await report(await server.newPilot(), line))).toBe('evidence_not_found');
  expect(outcome(await report(ada.pilot, { ...line, lineId: 1 }))).toBe('evidence_not_found');
  expect(outcome(await report(ada.pilot, { ...line, text: 'forged', note: 'Rude\u001b[2J' }))).toBe(
    201,
  );
  expect(await admin('reports', '--pilot', troll.pilot.id)).toContain(
    [
      `    ${ada.pilot.id} (Ada): hello`,
      `  > ${troll.pilot.id} (Troll): <b>abuse</b>`,
      `  from ${ada.pilot.id} (Ada): Rude\n`,
    ].join('\n'),
  );

  expect((await call('PUT', `/pilots/${troll.pilot.id}/ban`)).body.removedFrom).toEqual([]);
  const newcomer = await joinAs(server, room, 'Cy');
  await say(newcomer, 'hi');
  expect(newcomer.all('ChatLine').map(({ payload }) => payload.text)).toEqual(['hello', 'hi']);
  expect((await call('POST', '/notice', { text: ' Back  at six ' })).body.rooms).toContain(room);
  await ada.until(() => ada.latest('Notice')?.text === 'Operator: Back at six');
  await call('POST', `/rooms/${room}/close`);
  expect(await about(troll.pilot)).toEqual([]);
  expect(await about(troll.pilot, 'settled')).toMatchObject([
    {
      outcome: 'banned',
      evidence: { lineId, lines: [{ text: 'hello' }, { text: '<b>abuse</b>' }] },
    },
  ]);
});

test('only its recipient can report a private message, which then outlasts a block', async () => {
  const [sender, recipient] = await twoFriends(server);
  await sender.say(recipient, 'a threat');
  const { sentAt } = await recipient.until(() => recipient.latest('PrivateMessageReceived'));
  const message = { kind: 'message', pilotId: sender.id, sentAt };
  expect(outcome(await report(await server.newPilot(), message))).toBe('evidence_not_found');
  expect(outcome(await report(sender, { ...message, pilotId: recipient.id }))).toBe(
    'evidence_not_found',
  );
  expect(outcome(await report(recipient, message))).toBe(201);
  await recipient.to('BlockPilot', sender);
  const [{ id, evidence }] = await about(sender);
  expect(evidence.text).toBe('a threat');
  expect(await admin('dismiss', String(id))).toBe(`Dismissed report ${id}.\n`);
  expect(outcome(await call('DELETE', `/reports/${id}`))).toBe('report_not_found');
});

test("a reported run's replay is kept until the report is settled", async () => {
  const [cheat, rival] = [await server.newPilot(), await server.newPilot()];
  const matchId = 'AAAAAAAAAAAA';
  await fly(
    cheat,
    matchId,
    { replay: new Uint8Array(900), finishedAt: Date.now() - 40 * DAY_MS },
    false,
  );
  expect(outcome(await report(rival, { kind: 'run', pilotId: cheat.id, matchId }))).toBe(201);
  await sweep();
  expect(await about(cheat)).toMatchObject([
    { hasReplay: true, evidence: { score: 500, mode: 'classic' } },
  ]);
  await call('DELETE', `/pilots/${cheat.id}/scores/${matchId}`);
  await sweep();
  expect(await about(cheat, 'settled')).toMatchObject([{ outcome: 'removed', hasReplay: false }]);
});

test('a bad report names its fault, and reports sent together do not pass the limit', async () => {
  const [ada, bo] = [await server.newPilot(), await server.newPilot()];
  for (const [body, cause] of [
    [{}, 'kind must be one of'],
    [{ kind: 'chat', pilotId: bo.id, room: 'ABCDEF' }, 'lineId must be'],
    [{ kind: 'name', pilotId: ada.id }, 'yourself'],
    [{ kind: 'name', pilotId: bo.id, note: 'é'.repeat(129) }, '256 bytes'],
    [{ kind: 'run', pilotId: bo.id, matchId: 'BBBBBBBBBBBB' }, 'no recorded run'],
  ]) {
    expect((await report(ada, body)).body.error.message).toContain(cause);
  }
  const others = await Promise.all(
    Array.from({ length: REPORTS_A_DAY_PER_PILOT + 3 }, () => server.newPilot()),
  );
  const answers = await Promise.all(
    others.map(({ id }) => report(ada, { kind: 'name', pilotId: id })),
  );
  expect(answers.map(outcome).filter((each) => each !== 201)).toEqual(
    Array(3).fill('rate_limited'),
  );
});

test('a ban tells its reason and end, and at the end gives the places back unasked', async () => {
  const { crew } = await openLobby(server, ['Di']);
  const [{ pilot }] = crew;
  const { id, token } = pilot;
  await fly(pilot, 'CCCCCCCCCCCC');
  const ban = (body) => call('PUT', `/pilots/${id}/ban`, body);
  for (const until of [1, Date.now() + DAY_MS, 'soon'])
    expect(outcome(await ban({ until }))).toBe('invalid_request');

  await admin('ban', id, '--reason', 'Spam', '--until', '2099-01-31 18:00');
  const told =
    'This pilot has been banned from this server. Until 2099-01-31 18:00 UTC. Reason: Spam';
  expect((await crew[0].until(() => crew[0].closed)).reason).toBe(told);
  expect((await server.api('/api/rooms', { token, body: {} })).body.error.message).toBe(told);
  expect(await admin('bans')).toContain(`${id} (Di)  banned until 2099-01-31 18:00 UTC: Spam`);
  expect(await placeOf(pilot)).toBeNull();

  await eventually(async () =>
    expect(outcome(await ban({ until: Math.ceil(Date.now() / 1000) + 1 }))).toBe(200),
  );
  await eventually(async () => expect(await placeOf(pilot)).not.toBeNull());
  expect(outcome(await server.api('/api/rooms', { token, body: {} }))).toBe(201);
});

test('the sweep ends a ban that no alarm was set for', async () => {
  const pilot = await server.newPilot();
  await fly(pilot, 'DDDDDDDDDDDD');
  await call('PUT', `/pilots/${pilot.id}/ban`);
  await server.db.prepare('UPDATE pilots SET ban_until = 1000 WHERE id = ?').bind(pilot.id).run();
  await sweep();
  await eventually(async () => expect(await placeOf(pilot)).not.toBeNull());
});

test('a locked name stays until it is unlocked, and the pilot is found as typed', async () => {
  const { id, token } = await server.newPilot('Rude');
  const change = async (body) =>
    outcome(await server.api(`/api/pilots/${id}`, { method: 'PATCH', token, body }));
  await admin('rename', id, 'Ærø 🚀', '--lock');
  expect([
    await change({ name: 'Rude' }),
    await change({ skin: 2 }),
    await change({ name: 'Ærø 🚀', skin: 3 }),
  ]).toEqual(['name_locked', 200, 200]);
  for (const q of ['AERO', '🚀', id.toLowerCase(), `<${server.url}/pilots/${id}>`]) {
    const { pilots } = (await call('GET', `/pilots?${new URLSearchParams({ q })}`)).body;
    expect(pilots).toMatchObject([{ id, nameLocked: true, ban: null }]);
  }
  await call('PATCH', `/pilots/${id}`, { name: 'Plain' });
  expect(await change({ name: 'Rude' })).toBe('name_locked');
  expect(await admin('unlock', id)).toBe(`Unlocked the name of ${id} (Plain).\n`);
  expect(await change({ name: 'Polite' })).toBe(200);
});

test('an added word is refused in every new name until it is removed, and each change is logged', async () => {
  const { id, token } = await server.newPilot();
  const tries = async (name) => {
    const body = { name };
    const answers = await Promise.all([
      server.api('/api/pilots', { body }),
      server.api(`/api/pilots/${id}`, { method: 'PATCH', token, body }),
      server.api('/api/rooms', { token, body }),
    ]);
    return answers.map(({ status }) => status);
  };
  expect(await admin('add-words', 'Cúlo;\t笨蛋, ')).toBe('Added: Cúlo, 笨蛋. Words: 2.\n');
  expect(await tries('El CULO')).toEqual([400, 400, 400]);
  expect(outcome(await call('PUT', '/words', { words: ['\u200B'] }))).toBe('invalid_request');
  expect((await call('DELETE', '/words', { words: ['culo'] })).body).toEqual({
    words: ['笨蛋'],
    changed: ['Cúlo'],
  });
  expect(await tries('El CULO')).toEqual([201, 200, 201]);

  const { entries } = (await call('GET', '/log')).body;
  expect(entries.slice(0, 2)).toMatchObject([
    { action: 'admin_removed_words', details: { words: 'Cúlo' } },
    { action: 'admin_added_words', details: { count: 2 } },
  ]);
  expect(JSON.stringify(entries)).not.toContain(SECRET);
  expect(JSON.stringify(server.logs)).not.toMatch(/Cúlo|abuse|Spam|Troll/);
});

test("a ban's end is read as a program or a person gives it, or its fault is named", async () => {
  const { id } = await server.newPilot();
  async function endOf(until) {
    const { error } = (await call('PUT', `/pilots/${id}/ban`, { until })).body;
    return error?.message ?? (await call('GET', `/pilots?q=${id}`)).body.pilots[0].ban.until;
  }
  const end = Date.UTC(2099, 0, 31, 18) / 1000;
  for (const until of [end + 0.25, `${end}`, '2099-01-31 18:00', '2099-01-31T18:00:00.25'])
    expect(await endOf(until)).toBe(end);
  expect(await endOf(end * 1000)).toContain('looks like milliseconds');
  expect(await endOf(3600)).toContain('is 1970-01-01 01:00 UTC');
  expect(await endOf('2099-02-30')).toContain('a time such as');
  const guessed = await call('PUT', `/pilots/${id}/ban`, { endsAt: end });
  expect(guessed.body.error.message).toContain('should be until');
  expect(await endOf('9999-12-31')).toBe(Date.UTC(9999, 11, 31) / 1000);
  expect(server.logs.filter(({ event }) => event === 'pilot_call_failed')).toEqual([]);
});

test('a newcomer is shown no name that the operator replaced, and no chat of a deleted pilot', async () => {
  const { code, crew } = await openLobby(server, ['Ada', 'Rude', 'Gone']);
  const [ada, rude, gone] = crew.map(({ pilot }) => pilot);
  for (const client of crew) await say(client, `by ${client.pilot.name}`);
  await call('PATCH', `/pilots/${rude.id}`, { name: 'Plain' });
  await server.api(`/api/pilots/${ada.id}`, { ...ada, method: 'PATCH', body: { name: 'Eve' } });
  const headers = { Authorization: `Bearer ${gone.token}` };
  await fetch(`${server.url}/api/pilots/${gone.id}`, { method: 'DELETE', headers });
  const newcomer = await joinAs(server, code, 'Cy');
  await say(newcomer, 'hi');
  expect(newcomer.all('ChatLine').map(({ payload }) => payload.name)).toEqual([
    'Ada',
    'Plain',
    'Cy',
  ]);
});

test("a language's whole list of words is added and removed in one request each", async () => {
  const words = Array.from({ length: 1500 }, (_, at) => `ругательство${at}`);
  for (const method of ['PUT', 'DELETE'])
    expect((await call(method, '/words', { words })).body.changed).toHaveLength(1500);
  const [{ details }] = (await call('GET', '/log')).body.entries;
  expect([details.count, details.words.split(', ').length]).toEqual([1500, 100]);
  expect(outcome(await call('POST', '/notice', { words }))).toBe('body_too_large');
});
