import type { Command } from 'commander';
import { joinCodeOption } from '../api-client.ts';
import { parseAddress, runDoctor } from '../doctor/index.ts';
import { EXIT } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { gameOption } from '../game-file/index.ts';

const MORE_HELP = `
Examples:
  edgewing doctor play.example.com
  edgewing doctor localhost:8787 --game game.ts

Check only a server that is yours. It plays short unranked matches in private rooms, as bots that
it deletes afterwards, also on Ctrl-C. It needs no admin secret.

Exit status:
  0  all is well
  ${EXIT.mismatch}  a check failed, or could not be run
  ${EXIT.failed}  it was interrupted, or could not start`;

export function addDoctor(program: Command, builtIn: CliGame): void {
  program
    .command('doctor')
    .description('Check a deployment from outside, and say how to mend what is wrong.')
    .argument('<url>', "the server's address, or any link to it", parseAddress)
    .addOption(gameOption())
    .addOption(joinCodeOption())
    .option('--json', 'print the report as JSON, and nothing else, on stdout')
    .addHelpText('after', MORE_HELP)
    .action(async (origin, flags) => {
      const { ok, interrupted } = await runDoctor(builtIn, origin, flags);
      if (!ok) process.exitCode = interrupted ? EXIT.failed : EXIT.mismatch;
    });
}
