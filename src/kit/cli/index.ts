import { Command } from 'commander';
import { ReplayError } from '../match/replay.ts';
import { addAdmin } from './commands/admin.ts';
import { addBackup } from './commands/backup.ts';
import { addBot } from './commands/bot.ts';
import { addCheck } from './commands/check.ts';
import { addCreate } from './commands/create.ts';
import { addDoctor } from './commands/doctor.ts';
import { addLoad } from './commands/load.ts';
import { addPrepareRestore } from './commands/prepare-restore.ts';
import { addVerify } from './commands/verify.ts';
import { addWrangler } from './commands/wrangler.ts';
import { EXIT, Failure } from './failure.ts';
import type { CliGame } from './game.ts';
import { VERSION } from './installation.ts';
import { printError } from './terminal.ts';

export type { CliGame };

export async function runCli(game: CliGame): Promise<void> {
  const program = new Command('edgewing')
    .description(game.description ?? '')
    .version(VERSION)
    .showHelpAfterError('Add --help to see how to use it.')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.failed));
  for (const add of [
    addCreate,
    addWrangler,
    addDoctor,
    addCheck,
    addBot,
    addVerify,
    addLoad,
    addAdmin,
    addBackup,
    addPrepareRestore,
  ]) {
    add(program, game);
  }
  await program.parseAsync().catch((error) => {
    if (error instanceof Failure || error instanceof ReplayError) printError(error.message);
    else console.error(error);
    process.exitCode = EXIT.failed;
  });
}
