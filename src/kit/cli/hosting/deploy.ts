// `deploy --game`: checks a defined game, and uploads it under its own names.
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { checkGame } from '../check/index.ts';
import { EXIT, Failure } from '../failure.ts';
import { LoadFailure } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { compareRules, recordRules } from '../rules-lock.ts';
import { writeFolder } from '../site/files.ts';
import { buildSite } from '../site/index.ts';
import { print, printError } from '../terminal.ts';
import { printFindings } from './findings.ts';
import { isDryRun, takeFlag } from './flags.ts';
import { runWrangler } from './run-wrangler.ts';
import { openWorkspace } from './workspace.ts';

function refuse(found: { faults: string[]; warnings: string[] }): void {
  printFindings(found);
  printError('The game is not fit to host, so nothing was uploaded.');
  process.exitCode = EXIT.mismatch;
}

async function deploy(typedFile: string, typedFlags: string[]): Promise<void> {
  const workspace = await openWorkspace(typedFile, typedFlags, false);
  const { file, game, name, folder } = workspace;
  const site = await buildSite(workspace);
  print(`Checking ${game.id}.`);
  const checked = await checkGame(file, { quick: false });
  const found = checked.faults.length > 0 ? checked : await compareRules(file, game);
  if (found.faults.length > 0) return refuse(found);
  printFindings(found);

  const stop = interruption();
  await writeFolder(folder, site.files);
  print(`Its Worker and its database are both named "${name}".`);
  // Wrangler would start a relative path at its configuration, which is in a passing folder.
  const [outdir, flags] = takeFlag(workspace.flags, 'outdir');
  if (outdir !== undefined) flags.push('--outdir', resolve(outdir));
  const succeeded = await runWrangler(['deploy', ...flags], stop);
  if (stop.aborted) throw new Failure('The deploy was interrupted.');
  if (!succeeded) return;
  if (!isDryRun(flags)) await recordRules(file, game);
  if (outdir !== undefined)
    await cp(join(folder, 'page'), join(outdir, 'page'), { recursive: true });
}

export const deployGame = (file: string, flags: string[]): Promise<void> =>
  deploy(file, flags).catch((error) => {
    if (!(error instanceof LoadFailure)) throw error;
    refuse({ faults: [error.message], warnings: [] });
  });
