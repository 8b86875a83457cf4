// The site of a defined game, as `deploy --game` or `dev --game` builds it, for workerd and browsers.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadGame } from '../../src/kit/cli/game-file/index.ts';
import { writeFolder } from '../../src/kit/cli/site/files.ts';
import { type Host, loadHost } from '../../src/kit/cli/site/host.ts';
import { buildSite } from '../../src/kit/cli/site/index.ts';
import { PROJECT_ROOT } from './bundle.ts';
import { type ServerOptions, startServer } from './server.ts';

/** It is built once for each state of the source, and test files share it through dist/hosts. */
let host: Promise<Host> | undefined;

/**
 * Builds into a new temporary folder, which `startServer` takes as its `bundle`. A relative `path`
 * starts at the project's root.
 */
export async function buildGameSite(path: string, { dev = false } = {}) {
  const file = resolve(PROJECT_ROOT, path);
  const game = await loadGame(file);
  host ??= loadHost();
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-game-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    const site = await buildSite({ file, game, host: await host, folder, dev });
    await writeFolder(folder, site.files);
    return { ...site, game, folder, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** As `startServer`, for that game. `stop` also removes the build. */
export async function startGameServer(
  path: string,
  options: ServerOptions & { dev?: boolean } = {},
) {
  const site = await buildGameSite(path, options);
  try {
    const server = await startServer({ ...options, bundle: site.folder });
    return { ...server, site, stop: () => server.stop().finally(site.remove) };
  } catch (error) {
    await site.remove();
    throw error;
  }
}
