// Faults for the doctor to find: some in a proxy on loopback, and some inside the Worker.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { PLAN } from '../../src/kit/cli/doctor/exam.ts';
import { examine } from '../../src/kit/cli/doctor/examine.ts';
import { cliShooter } from '../../src/shooter/cli/game.ts';
import { encode } from '../../src/shooter/wire/protocol.ts';

/** The real Worker, with whichever fault a request's X-Fault header names. */
export const FAULTY = `
  import worker, { RoomObject as Room } from './index.js';
  export { DirectoryObject, PilotObject } from './index.js';
  const broken = new Proxy({}, { get() { throw new Error('D1_ERROR: down'); } });
  const ENVS = {
    database: (env) => ({ ...env, DB: broken }),
    variable: (env) => ({ ...env, MAX_MATCHES: 'lots' }),
    misspelt: (env) => ({ ...env, MAX_MATCHS: '5' }),
    unbound: ({ QUICK_JOINS_PER_MINUTE, ...env }) => env,
    publicUrl: (env) => ({ ...env, PUBLIC_URL: 'https://elsewhere.example' }),
  };
  export default {
    fetch(request, env, context) {
      const fault = request.headers.get('X-Fault');
      if (fault === 'address') {
        request = new Request(request);
        request.headers.delete('CF-Connecting-IP');
      }
      return worker.fetch(request, ENVS[fault]?.(env) ?? env, context);
    },
  };
  export class RoomObject extends Room {
    heard = 0;
    fetch(request) {
      this.fault = request.headers.get('X-Fault');
      return super.fetch(request);
    }
    async alarm() {
      if (this.fault === 'alarm') {
        this.fault = null;
        await scheduler.wait(${PLAN.maxAlarmLateMs + 200});
      }
      return super.alarm();
    }
    async webSocketMessage(socket, data) {
      if (this.fault === 'sleepless') this.timer ??= setTimeout(() => {}, 170_000);
      if (this.fault === 'reset' && this.info().phase === 'playing' && ++this.heard > 6) {
        await this.ctx.storage.sync();
        this.ctx.abort();
      }
      return super.webSocketMessage(socket, data);
    }
  }`;

const TICK = encode({ type: 'Tick', payload: { commands: [] }, sequence: 0, timestamp: 0 });

/** Whether these bytes of a socket hold a short binary frame of the type Tick. */
export const isTick = (bytes) =>
  bytes.some((byte, at) => byte === 0x82 && bytes[at + 2] === TICK[0] && bytes[at + 3] === TICK[1]);

/** Miniflare is slow to serve files, and many tests want them all. */
const assets = new Map();

function ask(server, asked, fault) {
  const { method, url: path } = asked;
  const headers = { ...asked.headers, 'x-fault': fault, 'accept-encoding': 'identity' };
  const onward = asked.pipe(request(server.url + path, { method, headers, agent: false }));
  return once(onward, 'response').then(async ([real]) => {
    const { 'content-length': _, 'transfer-encoding': __, ...kept } = real.headers;
    return { status: real.statusCode, headers: kept, body: Buffer.concat(await real.toArray()) };
  });
}

/**
 * `answer` may edit `{ status, headers, body }` for a path. `upgrade` refuses with the status that it
 * gives. `downstream` stands between the server and the client's end of a socket.
 */
export async function startProxy(server, { fault = '', answer, upgrade, downstream } = {}) {
  const { hostname: host, port } = new URL(server.url);
  const sockets = new Set();
  const proxy = createServer(async (asked, reply) => {
    const { method, url: path } = asked;
    const coming = assets.get(path) ?? ask(server, asked, fault);
    if (path.startsWith('/assets/') && !path.includes('doctor')) assets.set(path, coming);
    const real = await coming;
    const given = { ...real, headers: { ...real.headers } };
    await answer?.(path, given, method);
    reply.writeHead(given.status, given.headers).end(given.body);
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', ({ url, headers }, client) => {
    client.on('error', () => {});
    const refusal = upgrade?.(url);
    if (refusal) return client.end(`HTTP/1.1 ${refusal} No\r\nContent-Length: 0\r\n\r\n`);
    const real = connect(port, host).on('error', () => {});
    // Uncompressed, so that a fault can wait for a certain frame.
    const { 'sec-websocket-extensions': _, ...plain } = headers;
    const lines = Object.entries({ ...plain, 'x-fault': fault }).map((pair) => pair.join(': '));
    real.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    client.on('close', () => real.end()).pipe(real);
    real.pipe(client);
    downstream?.(real, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Short, and with no verdict that depends on this machine's speed. */
export const LENIENT = {
  ...PLAN,
  playMs: 1500,
  quietMs: [22_000, 15_000, 25_000],
  patienceMs: 60_000,
  maxRoundTripMs: Infinity,
  maxColdStartMs: Infinity,
  maxAlarmLateMs: Infinity,
  maxStallMs: Infinity,
  maxStalledShare: Infinity,
  minPace: 0,
};

/** The report, with each finding also under its check's name in `of`. */
export async function diagnose(origin, { plan, run, listener, ...subject } = {}) {
  const report = await examine(
    { origin, game: cliShooter, ...subject },
    { stop: new AbortController().signal, report() {}, progress() {}, ...listener },
    { ...LENIENT, ...plan },
    run,
  );
  const of = Object.fromEntries(report.checks.map((finding) => [finding.check, finding]));
  const unwell = report.checks.filter(({ status }) => /failed|skipped/.test(status));
  return { ...report, of, unwell };
}
