import { Command } from 'commander';
import { ReplayError } from '../match/replay.ts';
import { addLoad } from './commands/load.ts';
import { addVerify } from './commands/verify.ts';
import { EXIT, Failure } from './failure.ts';
import { printError } from './terminal.ts';

// `npm run edgewing` moves to the project's root, but a typed path starts where the user is.
const { npm_lifecycle_event: script, INIT_CWD: callerFolder } = process.env;
if (script === 'edgewing' && callerFolder) process.chdir(callerFolder);

const program = new Command('edgewing')
  .description('Tools for Edgewing, the four-pilot co-op shooter.')
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.failed));

addVerify(program);
addLoad(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure || error instanceof ReplayError) printError(error.message);
  else console.error(error);
  process.exitCode = EXIT.failed;
}
