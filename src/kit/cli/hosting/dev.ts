// `dev --game`: serves a defined game, and builds it again on each save.
import { copyFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { checkGame } from '../check/index.ts';
import { Failure } from '../failure.ts';
import { loadGame } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { viewsOf } from '../site/bundling.ts';
import type { Site } from '../site/index.ts';
import { watchSite } from '../site/watch.ts';
import { print, printError } from '../terminal.ts';
import { printFindings } from './findings.ts';
import { takeFlag } from './flags.ts';
import { runWrangler } from './run-wrangler.ts';
import { gameState, openWorkspace, readRequest, type Workspace } from './workspace.ts';

/** Wrangler stops watching its configuration while it reads it, and would miss a build then. */
const REWATCH_MS = 1000;

/** Runs one `job` at a time. Any calls that come meanwhile lead to one more run. */
function coalesced(job: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    queue = queue
      .then(() => {
        isWaiting = false;
        return job();
      })
      .catch((error) =>
        error instanceof Failure ? printError(error.message) : console.error(error),
      );
  };
}

/** Wrangler looks for these beside its configuration. */
function copyVariables(folder: string): void {
  for (const entry of readdirSync('.', { withFileTypes: true })) {
    const holdsVariables = /^\.(?:dev\.vars|env)(?:\.|$)/.test(entry.name) && !entry.isDirectory();
    if (holdsVariables) copyFileSync(entry.name, join(folder, entry.name));
  }
}

/** Keeps the workspace up to date with the source, from `first` on. */
async function followSaves(workspace: Workspace, first: Site, stop: AbortSignal): Promise<void> {
  const { file } = workspace;
  let site = first;
  let isBroken = false;
  let views = [...viewsOf(file, workspace.game).values()];

  const check = coalesced(async () => {
    const checked = site;
    const findings = await checkGame(file, { quick: true });
    if (site === checked && !isBroken && !stop.aborted) printFindings(findings);
  });

  async function rebuild(): Promise<void> {
    const game = await loadGame(file);
    const named = [...viewsOf(file, game).values()];
    if (String(named) !== String(views)) {
      views = named;
      await stopWatching();
      stopWatching = await watchSite(file, views, saved);
    }
    const next = await workspace.build(game);
    const isNew = next.revision !== site.revision;
    if (!isNew && !isBroken) return;
    if (isNew) await workspace.publish(next);
    site = next;
    isBroken = false;
    print(`Built ${game.id} again.`);
    check();
    await setTimeout(REWATCH_MS);
  }

  const saved = coalesced(() =>
    rebuild().catch((error) => {
      isBroken = true;
      if (!(error instanceof Failure)) throw error;
      printError(error.message);
      printError('The last version that built is still running.');
    }),
  );
  let stopWatching = await watchSite(file, views, saved);
  check();
}

export async function devGame(typedFile: string, typedFlags: string[]): Promise<never> {
  const workspace = await openWorkspace(readRequest(typedFile, typedFlags), true);
  const stop = interruption();
  const site = await workspace.build(workspace.game);
  await workspace.publish(site);
  copyVariables(workspace.root);
  const [state = gameState(workspace.name), flags] = takeFlag(workspace.flags, 'persist-to');
  await followSaves(workspace, site, stop);
  await runWrangler(['dev', '--persist-to', resolve(state), ...flags], stop);
  // A check may still be running, and nobody is left to read it.
  process.exit();
}
