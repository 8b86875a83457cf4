// A stand-in on loopback for the parts of Cloudflare's API that wrangler's `d1`, `secret` and `tail`
// commands call. Its databases are workerd's own D1, with that one's limits and its export.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { statementsOf } from '../../src/kit/cli/backup/statements.ts';
import { Miniflare } from './miniflare.ts';

const ACCOUNT = '0123456789abcdef0123456789abcdef';
const TOKEN = 'a-made-up-token';
const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const IDS = [1, 2, 3, 4].map((number) => `00000000-0000-4000-8000-00000000000${number}`);

/** Miniflare's own handle on D1 takes a round trip to prepare each statement. */
const WORKER = `export default {
  async fetch(request, env) {
    const { id, statements } = await request.json();
    return env[id].batch(statements.map((sql) => env[id].prepare(sql))).then(
      (results) => Response.json(results),
      (error) => new Response(error.message, { status: 500 }),
    );
  },
};`;

/** `home` is an empty folder, so that wrangler finds no real login and leaves its logs there. */
export async function startCloudflare(home: string) {
  const miniflare = new Miniflare({ modules: true, script: WORKER, cf: false, d1Databases: IDS });
  const databases: { uuid: string; name: string; version: string }[] = [];
  const files = new Map<string, Buffer>();
  /** Each as `METHOD /path`, under the account. */
  const calls: string[] = [];
  const tailing = { resolve() {} };
  /** Settles once a tail has connected and spoken. */
  const tailed = new Promise((resolve) => Object.assign(tailing, { resolve }));
  const faults = { import: false, cutExport: false };

  function create(name: string) {
    const database = { uuid: IDS[databases.length], name, version: 'production' };
    databases.push(database);
    return database;
  }

  async function run(id: string, sql: string) {
    const statements = [];
    for await (const each of statementsOf(sql.split('\n'))) statements.push(each);
    const body = JSON.stringify({ id, statements });
    const response = await miniflare.dispatchFetch('http://localhost/', { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function exportOf(id: string, { current_bookmark: bookmark }) {
    const polled = { success: true, messages: [], at_bookmark: 'mark' };
    if (!bookmark) return { ...polled, status: 'active' };
    const db = await miniflare.getD1Database(id);
    const [dump] = await db.prepare('PRAGMA miniflare_d1_export(?,?,?);').bind(0, 0).raw();
    const file = Buffer.from(`${dump.join('\n')}\n`);
    files.set('export', faults.cutExport ? file.subarray(0, -20) : file);
    return { ...polled, status: 'complete', result: { signed_url: `${url}/files/export` } };
  }

  async function importInto(id: string, { action, etag }) {
    if (action === 'init') return { upload_url: `${url}/files/${etag}`, filename: etag };
    if (faults.import) return { success: false, error: 'D1 was reset' };
    const { length } = await run(id, String(files.get(etag)));
    const meta = { duration: 1, rows_read: 0, rows_written: 0, size_after: 0 };
    const result = { num_queries: length, final_bookmark: 'mark', meta };
    return { success: true, messages: [], status: 'complete', result };
  }

  const routes = {
    'GET /d1/database': () => databases,
    'POST /d1/database': (_, { name }) => create(name),
    'GET /d1/database/*': (id) => databases.find(({ uuid }) => uuid === id),
    'DELETE /d1/database/*': () => ({}),
    'POST /d1/database/*/query': (id, { sql }) => run(id, `${sql};`),
    'POST /d1/database/*/export': exportOf,
    'POST /d1/database/*/import': importInto,
    'GET /d1/database/*/time_travel/bookmark': () => ({ bookmark: 'mark' }),
    'POST /d1/database/*/time_travel/restore': () => ({ bookmark: 'a', previous_bookmark: 'b' }),
    'PUT /workers/scripts/*/secrets': () => ({}),
    'POST /workers/scripts/*/tails': () => ({
      id: 'tail',
      url: url.replace('http', 'ws'),
      expires_at: '2100-01-01T00:00:00Z',
    }),
    'DELETE /workers/scripts/*/tails/tail': () => ({}),
  };

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, url);
    const body = await buffer(request);
    const [, file] = pathname.split('/files/');
    if (file && request.method === 'GET') return response.end(files.get(file));
    if (file) {
      files.set(file, body);
      return response.setHeader('ETag', createHash('md5').update(body).digest('hex')).end();
    }
    const call = `${request.method} ${pathname.replace(`/accounts/${ACCOUNT}`, '')}`;
    calls.push(call);
    try {
      if (request.headers.authorization !== `Bearer ${TOKEN}`) throw new Error('No such token');
      const parts = call.split('/');
      const [id] = parts.length > 3 ? parts.splice(3, 1, '*') : [];
      const route = routes[parts.join('/')];
      if (!route) throw new Error(`The stand-in has no ${call}`);
      const result = await route(id, JSON.parse(String(body) || '{}'));
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch (error) {
      const errors = [{ code: 7500, message: error.message }];
      response.writeHead(400).end(JSON.stringify({ success: false, errors, messages: [] }));
    }
  });
  // Wrangler's tail sends frames without a mask, which `ws` refuses.
  server.on('upgrade', ({ headers }, socket) => {
    const accept = createHash('sha1').update(headers['sec-websocket-key'] + WEBSOCKET_GUID);
    const answer = [
      'HTTP/1.1 101 Switching Protocols',
      'Upgrade: websocket',
      'Connection: Upgrade',
      `Sec-WebSocket-Protocol: ${headers['sec-websocket-protocol']}`,
      `Sec-WebSocket-Accept: ${accept.digest('base64')}`,
    ];
    socket.on('error', () => socket.destroy()).write(`${answer.join('\r\n')}\r\n\r\n`);
    socket.on('end', () => socket.destroy()).once('data', () => tailing.resolve());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    calls,
    faults,
    tailed,
    databases,
    create,
    db: (name: string) =>
      miniflare.getD1Database(databases.find((each) => each.name === name).uuid),
    env: {
      CLOUDFLARE_API_BASE_URL: url,
      CLOUDFLARE_API_TOKEN: TOKEN,
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
      XDG_CONFIG_HOME: home,
      WRANGLER_CACHE_DIR: home,
      // Wrangler would send even a call on loopback through a proxy.
      ...Object.fromEntries(
        ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'].map((name) => [name, '']),
      ),
    },
    async stop() {
      server.close().closeAllConnections();
      await miniflare.dispose();
    },
  };
}
