import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the project's wrangler, off the network. A failure carries all that it printed. */
export async function wrangler(args: string[], env: Record<string, string> = {}): Promise<string> {
  const command = ['--env-file=scripts/offline.env', 'node_modules/wrangler/bin/wrangler.js'];
  const options = { cwd: PROJECT_ROOT, env: { ...process.env, ...env } };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...command, ...args],
    options,
  ).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/**
 * Builds what a deploy would upload into a new temporary folder, as `worker/` and `page/`. If
 * EDGEWING_BUNDLE names such a folder, it gives that one.
 */
export async function buildBundle() {
  const shared = process.env.EDGEWING_BUNDLE;
  if (shared) return { folder: shared, remove: async () => {} };
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-bundle-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  const page = join(folder, 'page');
  try {
    await mkdir(page);
    await wrangler(['deploy', '--dry-run', '--outdir', join(folder, 'worker'), '--assets', page], {
      EDGEWING_PAGE_DIR: page,
      // The test runner's own value would make Vite build for development.
      NODE_ENV: 'production',
    });
  } catch (error) {
    await remove();
    throw error;
  }
  return { folder, remove };
}

/** Vitest's global setup. Suites that run together share the first one's bundle. */
export default async function setup() {
  const { folder, remove } = await buildBundle();
  process.env.EDGEWING_BUNDLE = folder;
  return remove;
}
