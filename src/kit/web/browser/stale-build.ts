// A deploy removes the files of the build before it, which an open tab may have yet to fetch.
import * as z from 'zod/mini';
import { canSave, saved } from './saved.ts';

/** If a reload brings the same build back, another would too. */
const RELOAD_GAP_MS = 600_000;
const PROBE_TIMEOUT_MS = 10_000;
const DEV_RETRY_MS = 500;
const ASSET_PATH = /\/assets\/[\w.-]+\.(?:js|css)/;

const reloads = saved(
  'reloads',
  1,
  z.array(z.object({ build: z.string(), at: z.number() })),
  'sessionStorage',
);

/** Its name changes with any of the files that it can ask for. */
const entryScript = () =>
  document.querySelector<HTMLScriptElement>('script[type=module][src]')?.src ?? '';

/** False on a dropped connection, where a reload would leave the pilot on the browser's error page. */
function isGone(file: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  return fetch(file, { method: 'HEAD', cache: 'no-store', signal }).then(
    ({ status }) => status === 404,
    () => false,
  );
}

function cameFromReload(): boolean {
  const [load] = performance.getEntriesByType('navigation');
  return load instanceof PerformanceNavigationTiming && load.type === 'reload';
}

function reloadOnce(build: string): void {
  const now = Date.now();
  const recent = (reloads.read() ?? []).filter(({ at }) => at > now - RELOAD_GAP_MS);
  if (recent.some((each) => each.build === build)) return;
  if (!canSave() && cameFromReload()) return;
  reloads.write([...recent, { build, at: now }]);
  location.reload();
}

/** Reloads when a chunk fails because this build is gone. A room holds the pilot's seat meanwhile. */
export function reloadWhenStale(): void {
  addEventListener('vite:preloadError', async ({ payload }) => {
    const build = entryScript();
    // Safari's error does not name the file.
    const files = [build, ...(ASSET_PATH.exec(String(payload)) ?? [])];
    if ((await Promise.all(files.map(isGone))).includes(true)) reloadOnce(build);
  });
}

/** For `edgewing dev`, where each save restarts the server with a new revision. */
export function reloadOnSave(revision: string): void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/dev/socket`);
  socket.onclose = () => setTimeout(() => reloadOnSave(revision), DEV_RETRY_MS);
  socket.onmessage = async ({ data }) => {
    if (data === revision) return;
    // Until the page's files are replaced too, a reload would bring this build back.
    if (await isGone(entryScript())) location.reload();
    else socket.close();
  };
}
