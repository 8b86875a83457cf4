import { Command } from 'commander';
import { addAdmin } from '../kit/cli/commands/admin.ts';
import { addBot } from '../kit/cli/commands/bot.ts';
import { addLoad } from '../kit/cli/commands/load.ts';
import { addPrepareRestore } from '../kit/cli/commands/prepare-restore.ts';
import { addVerify } from '../kit/cli/commands/verify.ts';
import { addDeploy, addDev } from '../kit/cli/commands/wrangler.ts';
import { EXIT, Failure } from '../kit/cli/failure.ts';
import { VERSION } from '../kit/cli/installation.ts';
import { printError } from '../kit/cli/terminal.ts';
import { ReplayError } from '../kit/match/replay.ts';

// `npm run edgewing` moves to the project's root, but a typed path starts where the user is.
const { npm_lifecycle_event: script, INIT_CWD: callerFolder } = process.env;
if (script === 'edgewing' && callerFolder) process.chdir(callerFolder);

const program = new Command('edgewing')
  .description('Tools for Edgewing, the four-pilot co-op shooter.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.failed));

addDev(program);
addDeploy(program);
addBot(program);
addVerify(program);
addLoad(program);
addAdmin(program);
addPrepareRestore(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure || error instanceof ReplayError) printError(error.message);
  else console.error(error);
  process.exitCode = EXIT.failed;
}
