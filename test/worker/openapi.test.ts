import { once } from 'node:events';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { decodeReplay } from '../../src/kit/match/replay.ts';
import { createRouter } from '../../src/kit/worker/router.ts';
import { shooter } from '../../src/shooter/game.ts';
import { startServer } from '../support/server.ts';
import { eventually, launch, leave, openLobby, shootUntilScored } from './room-support.ts';

let server;
let document;
beforeAll(async () => {
  server = await startServer();
  document = (await server.api('/api/openapi.json')).body;
});
afterAll(() => server.stop());

const ajv = new Ajv({ allowUnionTypes: true });

const operations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
const named = (name) => operations().find(({ operationId }) => operationId === name);

/** With every object closed, so that a field which is not described is a fault too. */
function faultsIn(value, schema) {
  const resolved = schema.$ref ? document.components.schemas[schema.$ref.split('/').pop()] : schema;
  const closed = JSON.parse(JSON.stringify(resolved), (_, part) =>
    part?.type === 'object' ? { additionalProperties: false, ...part } : part,
  );
  return ajv.validate(closed, value) ? [] : ajv.errors;
}

/** Calls an operation as a generated client would, and holds the answer to its description. */
async function call(name, expected, { token, body, query, ...parameters } = {}) {
  const { method, path, responses } = named(name);
  const address = path.replace(/\{(\w+)\}/g, (_, key) => parameters[key]);
  const response = await fetch(`${server.url}${address}?${new URLSearchParams(query)}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  expect(response.status, name).toBe(expected);
  expect(responses, name).toHaveProperty(String(expected));
  const { content = {}, description } = responses[expected];
  const type = response.headers.get('Content-Type')?.split(';')[0];
  expect(Object.keys(content), name).toEqual(type ? [type] : []);
  if (!content[type]?.schema) return new Uint8Array(await response.arrayBuffer());
  const answer = await response.json();
  expect(faultsIn(answer, content[type].schema), name).toEqual([]);
  if (!response.ok) expect(description, name).toContain(`\`${answer.error.code}\``);
  return answer;
}

test('the document is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('every route of the API is described, and nothing else is', () => {
  const served = createRouter(shooter)
    .routes.filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api'))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  const described = operations().map(({ method, path }) => `${method} ${path}`);
  expect(described.sort()).toEqual([...new Set(served)].sort());
});

test('each operation has a name of its own, and explains its path parameters', () => {
  const names = operations().map(({ operationId }) => operationId);
  expect(names).toEqual([...new Set(names)]);
  const inPaths = operations().flatMap((op) => op.parameters.filter((each) => each.in === 'path'));
  expect(inPaths.filter(({ description }) => !description)).toEqual([]);
});

test('the bounds and defaults of requests are described', () => {
  expect(named('getLeaderboard').parameters).toContainEqual({
    name: 'limit',
    in: 'query',
    required: false,
    schema: { type: 'integer', minimum: 1, maximum: 100, default: 50 },
  });
  const { required, content } = named('createRoom').requestBody;
  const { schema } = content['application/json'];
  expect([required, named('recoverPilot').requestBody.required]).toEqual([false, true]);
  expect(faultsIn({ speedPercent: 200 }, schema)).toEqual([]);
  expect(faultsIn({ speedPercent: 201 }, schema)).toMatchObject([{ keyword: 'maximum' }]);
});

test('the operations that are said to need a token are those that refuse without one', async () => {
  const { id } = await server.newPilot();
  for (const { method, path, security } of operations()) {
    const { status } = await fetch(server.url + path.replace('{id}', id), { method });
    const needed = security.length > 0 && security.every((way) => 'pilotToken' in way);
    expect(status === 401, `${method} ${path}`).toBe(needed);
  }
});

test("the answers in a pilot's life fit their descriptions", async () => {
  const pilot = await call('createPilot', 201, { body: { name: 'Ada' } });
  await call('changePilot', 200, { ...pilot, body: { skin: 3 } });
  const body = await call('createRecoveryCode', 200, pilot);
  await call('recoverPilot', 200, { body });
  const { token } = await call('replaceToken', 200, pilot);
  await call('deletePilot', 401, pilot);
  await call('deletePilot', 204, { ...pilot, token });
  await call('getPilot', 404, pilot);
  await call('recoverPilot', 404, { body });
});

test('the answers about a room fit their descriptions', async () => {
  const { code } = await call('createRoom', 201, await server.newPilot());
  await call('quickJoin', 200, await server.newPilot());
  expect((await call('listRooms', 200)).rooms).toHaveLength(1);
  await call('openRoomSocket', 426, { code });
  const { path, responses } = named('openRoomSocket');
  const socket = new WebSocket(server.url + path.replace('{code}', code));
  const [[{ statusCode }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
  socket.close();
  expect(responses).toHaveProperty(String(statusCode));
});

test("the refusals of a pilot's socket fit their descriptions", async () => {
  await call('openSocialSocket', 426, await server.newPilot());
});

test('the answers about a played match fit their descriptions', async () => {
  const { code, crew } = await openLobby(server, ['Bea']);
  const [{ pilot }] = crew;
  await launch(crew);
  await shootUntilScored(crew[0]);
  expect((await call('getRoom', 200, { code })).players).toHaveLength(1);
  const { matchId } = crew[0].latest('RoomState');
  await eventually(() => call('getReplay', 409, { matchId }));
  expect((await call('getMatch', 200, { matchId })).finishedAt).toBeNull();

  await leave(...crew);
  const file = await eventually(() => call('getReplay', 200, { matchId }));
  expect(decodeReplay(shooter, file).matchId).toBe(matchId);
  expect((await call('getMatch', 200, { matchId })).runs).toHaveLength(1);
  expect((await call('getPilot', 200, pilot)).history).toHaveLength(1);
  const { entries, you } = await call('getLeaderboard', 200, { query: { pilot: pilot.id } });
  expect(entries).toEqual([you]);
  await call('getLeaderboard', 200, { query: { pilot: pilot.id, players: 4 } });
});

test('refusals fit their descriptions, which list their codes', async () => {
  const [ada, bea] = [await server.newPilot(), await server.newPilot()];
  await call('createPilot', 400, { body: '{' });
  await call('createPilot', 413, { body: { name: 'a'.repeat(5000) } });
  await call('changePilot', 400, { ...ada, body: { skin: 99 } });
  await call('replaceToken', 403, { id: ada.id, token: bea.token });
  await call('getRoom', 400, { code: 'x' });
  await call('getRoom', 404, { code: 'ABCDEF' });
  await call('getLeaderboard', 400, { query: { limit: 0 } });
  await call('getMatch', 404, { matchId: 'ABCDEFGHJKMN' });
  await call('getReplay', 404, { matchId: 'ABCDEFGHJKMN' });
});
