import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../support/server.ts';

let server;
let token;
beforeAll(async () => {
  server = await startServer({ addressLimits: true });
  ({ token } = await server.newPilot());
});
afterAll(() => server.stop());

// Cloudflare sets this header itself. Miniflare believes it, so loopback can be many callers.
const caller = (address) => ({ 'CF-Connecting-IP': address, Authorization: `bEaReR ${token}` });

async function ask(address, method, path) {
  const response = await fetch(server.url + path, { method, headers: caller(address) });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

let networks = 0;
const minute = () => Math.floor(Date.now() / 60_000);

/** Local counts start again on the minute, so a trial that spans one is run again as a new caller. */
async function inOneWindow(trial) {
  for (;;) {
    const started = minute();
    const result = await trial(++networks);
    if (minute() === started) return result;
  }
}

async function statusesOf(count, send) {
  const statuses = new Set();
  for (let sent = 0; sent < count; sent += 10) {
    const answers = await Promise.all(Array.from({ length: 10 }, (_, each) => send(sent + each)));
    for (const { status } of answers) statuses.add(status);
  }
  return [...statuses];
}

describe('one address', () => {
  test.each([
    [60, 'new pilots', '/api/pilots'],
    [30, 'new rooms', '/api/rooms'],
  ])('gets %i %s a minute, and holds up nobody else', async (limit, what, path) => {
    const seen = await inOneWindow(async (n) => ({
      allowed: await statusesOf(limit, () => ask(`192.0.2.${n}`, 'POST', path)),
      refused: await ask(`192.0.2.${n}`, 'POST', path),
      mapped: await ask(`::ffff:192.0.2.${n}`, 'POST', path),
      neighbour: await ask(`::ffff:198.51.100.${n}`, 'POST', path),
      read: await ask(`192.0.2.${n}`, 'GET', '/api/leaderboard'),
    }));
    const error = { code: 'rate_limited', message: expect.stringContaining(what) };
    expect(seen).toMatchObject({
      allowed: [201],
      refused: { status: 429, body: { error } },
      mapped: { status: 429 },
      neighbour: { status: 201 },
      read: { status: 200 },
    });
    expect(seen.refused.headers.get('Retry-After')).toBe('60');
  });

  test('gets 600 reads a minute across its /64, sockets included, and still gets the page', async () => {
    const seen = await inOneWindow(async (n) => {
      const read = (address) => ask(address, 'GET', '/api/nowhere');
      const allowed = await statusesOf(600, (host) => read(`2001:db8:0:${n}::${host}`));
      const headers = caller(`2001:0DB8:0:${n}:ffff:1:2:3`);
      const socket = new WebSocket(`${server.url}/api/rooms/222222/socket`, { headers });
      const [, upgrade] = await once(socket, 'unexpected-response');
      return {
        allowed,
        upgrade: await json(upgrade),
        refused: await read(`2001:db8:0:${n}::`),
        neighbour: await read(`2001:db8:1:${n}::1`),
        page: (await fetch(`${server.url}/r/222222`, { headers })).status,
      };
    });
    expect(seen).toMatchObject({
      allowed: [404],
      upgrade: { error: { code: 'rate_limited' } },
      refused: { status: 429 },
      neighbour: { status: 404 },
      page: 200,
    });
    expect(seen.refused.headers.get('Access-Control-Expose-Headers')).toBe('Retry-After');
  });
});

describe('a body', () => {
  function upload(headers = {}) {
    const sending = request(`${server.url}/api/pilots`, { method: 'POST', headers, agent: false });
    onTestFinished(() => void sending.on('error', () => {}).destroy());
    return sending;
  }
  const statusOf = async (sending) => (await once(sending, 'response'))[0].statusCode;

  test.each([
    [4096, 201],
    [4097, 413],
  ])('of %i bytes in chunks gets %i', async (size, status) => {
    const sending = upload();
    sending.write('{}');
    sending.end(' '.repeat(size - 2));
    expect(await statusOf(sending)).toBe(status);
  });

  test.each([
    ['in chunks', {}, 5000],
    ['as declared', { 'Content-Length': 50_000_000 }, 1],
  ])('that is too large %s is refused before it ends', async (_, headers, sent) => {
    const sending = upload(headers);
    sending.write(' '.repeat(sent));
    expect(await statusOf(sending)).toBe(413);
  });

  test('has the limit that the operator set', async () => {
    const strict = await startServer({ vars: { MAX_BODY_BYTES: '512' } });
    onTestFinished(strict.stop);
    const post = (size) => strict.api('/api/pilots', { body: '{}'.padEnd(size) });
    expect((await post(512)).status).toBe(201);
    expect((await post(513)).body.error.message).toContain('512 bytes');
  });
});

describe('headers', () => {
  test.each([
    '/',
    '/r/222222',
    '/r/nonsense',
    '/r/',
    '/r/222222/more',
    '/no/such/page',
    '/r/%E0%A4',
  ])('the page at %s has the strict policy', async (path) => {
    const { status, headers } = await fetch(server.url + path);
    expect(status).toBe(200);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': expect.stringContaining('text/html'),
      'content-security-policy': expect.stringMatching(/^default-src 'none'; script-src 'self';/),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
      'cross-origin-opener-policy': 'same-origin',
    });
    expect(headers.get('Content-Security-Policy')).not.toMatch(/unsafe|\*|data:/);
  });

  test.each([
    ['GET', '/api/leaderboard', 200],
    ['POST', '/api/pilots', 201],
    ['OPTIONS', '/api/leaderboard', 204],
    ['GET', '/r/22-22-22', 302],
    ['GET', '/api/rooms/222222', 404],
    ['DELETE', '/api/pilots', 405],
  ])('the reply to %s %s cannot be run as a page', async (method, path, status) => {
    const reply = await fetch(server.url + path, { method, redirect: 'manual' });
    expect(reply.status).toBe(status);
    expect(reply.headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(reply.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  });
});

test('a fault is logged with its stack, and answered without it', async () => {
  const wrapper = `
    import worker from './index.js';
    export * from './index.js';
    const NEW_PILOTS_PER_MINUTE = { limit() { throw new Error('out of order'); } };
    export default { fetch: (request, env) => worker.fetch(request, { ...env, NEW_PILOTS_PER_MINUTE }) };`;
  const broken = await startServer({ wrapper });
  onTestFinished(broken.stop);
  const { status, body } = await broken.api('/api/pilots', { body: {} });
  const message = 'The server failed while answering. Try again shortly.';
  expect([status, body]).toEqual([500, { error: { code: 'internal_error', message } }]);
  await expect.poll(() => broken.logs[0]?.error).toMatch(/out of order.*\bat /s);
});
