// `deploy --game`: checks a defined game, and uploads it under its own names.
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { checkGame } from '../check/index.ts';
import { EXIT } from '../failure.ts';
import { LoadFailure } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { recordRules } from '../rules-lock.ts';
import { print, printError } from '../terminal.ts';
import { printFindings } from './findings.ts';
import { isDryRun, takeFlag } from './flags.ts';
import { type Deployment, upload } from './upload.ts';
import { openWorkspace, readRequest } from './workspace.ts';

function refuse(found: { faults: string[]; warnings: string[] }): null {
  printFindings(found);
  printError('The game is not fit to host, so nothing was uploaded.');
  process.exitCode = EXIT.mismatch;
  return null;
}

async function deploy(typedFile: string, typedFlags: string[]): Promise<Deployment | null> {
  const request = readRequest(typedFile, typedFlags);
  print(`Checking ${typedFile}.`);
  const found = await checkGame(request.file, { quick: false });
  if (found.faults.length > 0) return refuse(found);
  printFindings(found);

  const workspace = await openWorkspace(request, false);
  const { file, game, name } = workspace;
  const stop = interruption();
  const folder = await workspace.publish(await workspace.build(game));
  print(`Its Worker and its database are both named "${name}".`);
  // Wrangler would start a relative path at its configuration, which is in a temporary folder.
  const [outdir, flags] = takeFlag(workspace.flags, 'outdir');
  if (outdir !== undefined) flags.push('--outdir', resolve(outdir));
  const deployment = await upload(flags, stop);
  if (!deployment) return null;
  if (!isDryRun(flags)) await recordRules(file, game);
  if (outdir !== undefined)
    await cp(join(folder, 'page'), join(outdir, 'page'), { recursive: true });
  return deployment;
}

/** Null if the game was refused, or wrangler failed. */
export const deployGame = (file: string, flags: string[]): Promise<Deployment | null> =>
  deploy(file, flags).catch((error) => {
    if (!(error instanceof LoadFailure)) throw error;
    return refuse({ faults: [error.message], warnings: [] });
  });
