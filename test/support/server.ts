import { AsyncLocalStorage } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';
import { type NewPilotRequest, newPilot } from '../../src/kit/api/pilots.ts';
import { type NewRoomRequest, newRoom } from '../../src/kit/api/rooms.ts';
import { MOST_MATCHES } from '../../src/kit/directory/settings.ts';
import { PROJECT_ROOT } from './bundle.ts';
import { Miniflare, type WorkerdStructuredLog, type WorkerOptions } from './miniflare.ts';

export interface ServerOptions {
  /** Replaces variables of wrangler.toml. */
  vars?: Record<string, string | number>;
  /** A folder that keeps D1 and the rooms from one server to the next. Without it both are empty. */
  persist?: string;
  port?: number;
  /** Keeps wrangler.toml's limits for one address. By default they are out of loopback's reach. */
  addressLimits?: boolean;
  /** Keeps the caps on matches. By default only one that `vars` names is within reach. */
  matchCaps?: boolean;
  /** A folder from `buildBundle`. By default, the one that the global setup built. */
  bundle?: string;
  /** The source of a whole Worker that runs in place of the bundle's. */
  script?: string;
  /** A folder of assets to serve in place of the bundle's page. */
  page?: string;
  /** The source of a module that runs as the Worker, and that imports the real one as './index.js'. */
  wrapper?: string;
}

export interface ApiRequest {
  /** By default POST when there is a body, and otherwise GET. */
  method?: string;
  token?: string;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
}

const UNCAPPED = { MAX_MATCHES: MOST_MATCHES, MAX_MATCHES_PER_ADDRESS: MOST_MATCHES };

function generous(limits: WorkerOptions['ratelimits'] = {}) {
  const simple = { limit: 1_000_000, period: 60 } as const;
  return Object.fromEntries(
    Object.entries(limits).map(([name, all]) => [name, { ...all, simple }]),
  );
}

function bundledWorker(
  bundle: string,
  { vars, wrapper, script, page, addressLimits, matchCaps }: ServerOptions,
): WorkerOptions {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(
    join(PROJECT_ROOT, 'wrangler.toml'),
    undefined,
    { overrides: { assets: { directory: page ?? join(bundle, 'page') } } },
  );
  const modulesRoot = join(bundle, 'worker');
  const sqlFiles = readdirSync(modulesRoot).filter((file) => file.endsWith('.sql'));
  return {
    ...workerOptions,
    name: 'edgewing',
    bindings: { ...workerOptions.bindings, ...(matchCaps ? {} : UNCAPPED), ...vars },
    ratelimits: addressLimits ? workerOptions.ratelimits : generous(workerOptions.ratelimits),
    modulesRoot,
    modules: [
      ...(wrapper
        ? [{ type: 'ESModule' as const, path: join(modulesRoot, 'wrapper.js'), contents: wrapper }]
        : []),
      { type: 'ESModule', path: join(modulesRoot, 'index.js'), contents: script },
      ...sqlFiles.map((file) => ({ type: 'Text' as const, path: join(modulesRoot, file) })),
    ],
  };
}

function httpClient(url: string) {
  async function api(path: string, { method, token, body }: ApiRequest = {}) {
    const response = await fetch(url + path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: token === undefined ? {} : { Authorization: `Bearer ${token}` },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async function create(path: string, request: ApiRequest) {
    const { status, body } = await api(path, request);
    if (status !== 201) throw new Error(`POST ${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  return {
    api,
    newPilot: async (name?: string, extra: NewPilotRequest = {}) =>
      newPilot.parse(await create('/api/pilots', { body: { name, ...extra } })),
    newRoom: async (token: string, options: NewRoomRequest = {}) =>
      newRoom.parse(await create('/api/rooms', { token, body: options })),
  };
}

/** Keeps the Worker's events for tests to read. Any other output, such as a crash, is shown. */
function logKeeper(logs: Record<string, unknown>[]) {
  return ({ message }: WorkerdStructuredLog) => {
    if (message.startsWith('{"event":')) logs.push(JSON.parse(message));
    else console.error(message);
  };
}

/** Miniflare keeps its process to itself, so each server notes the children that its start spawns. */
const starting = new AsyncLocalStorage<ChildProcess[]>();
subscribe('child_process', ({ process: child }) => starting.getStore()?.push(child));

async function killRuntime(children: ChildProcess[]): Promise<void> {
  const runtime = children.find(({ spawnfile }) => spawnfile.includes('workerd'));
  if (!runtime?.kill('SIGKILL')) throw new Error('This server has no running workerd.');
  await once(runtime, 'exit');
}

/** Runs the deployable bundle on loopback. `url` has no trailing slash. */
export async function startServer(options: ServerOptions = {}) {
  const { persist, port = 0, bundle = process.env.EDGEWING_BUNDLE } = options;
  if (!bundle) throw new Error('Outside Vitest, give startServer a folder from buildBundle.');
  const logs: Record<string, unknown>[] = [];
  const children: ChildProcess[] = [];
  const miniflare = starting.run(
    children,
    () =>
      new Miniflare({
        host: '127.0.0.1',
        port,
        cf: false,
        handleStructuredLogs: logKeeper(logs),
        defaultPersistRoot: persist,
        workers: [bundledWorker(bundle, options)],
      }),
  );
  const stop = () => miniflare.dispose();
  try {
    const url = (await miniflare.ready).origin;
    return {
      url,
      miniflare,
      logs,
      db: await miniflare.getD1Database('DB'),
      ...httpClient(url),
      stop,
      /** Ends workerd with SIGKILL, so that nothing is flushed or closed. `stop` is still due. */
      kill: () => killRuntime(children),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Server = Awaited<ReturnType<typeof startServer>>;
