import { runCli } from '../kit/cli/index.ts';
import { cliShooter } from '../shooter/cli/game.ts';

// `npm run edgewing` moves to the project's root, but a typed path starts where the user is.
const { npm_lifecycle_event: script, INIT_CWD: callerFolder } = process.env;
if (script === 'edgewing' && callerFolder) process.chdir(callerFolder);

await runCli(cliShooter);
