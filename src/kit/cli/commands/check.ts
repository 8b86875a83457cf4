import type { Command } from 'commander';
import { between } from '../arguments.ts';
import { checkBuiltIn } from '../check/built-in.ts';
import { type CheckOptions, checkGame, type Report } from '../check/index.ts';
import type { Summary } from '../check/report.ts';
import { EXIT } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { gameOption } from '../game-file/index.ts';
import { print, printError } from '../terminal.ts';

const MAX_MATCHES = 10_000;
const MAX_SEED = 0xffff_ffff;

const MORE_HELP = `
Example:
  edgewing check --game game.ts

It plays seeded random matches, and plays each again through rollbacks and through saves. It
refuses whatever could make two players see different worlds, or could stop a room.

Exit status:
  0  the game is fit to host
  ${EXIT.mismatch}  it is not, or it does not load
  ${EXIT.failed}  there is no such file, or a flag is wrong`;

interface CheckFlags extends CheckOptions {
  readonly game?: string;
  readonly json?: boolean;
}

function printSummary(summary: Summary): void {
  const { id, matches, ended, ticks, longestTicks, largestBytes, stepMs, axes } = summary;
  const row = (name: string, value: string) => print(`  ${name.padEnd(15)}${value}`);
  const rounding = Object.entries(axes).map(([name, steps]) => `${name} to 1/${steps}`);
  print(id);
  row('Matches', `${matches}, of which the game ended ${ended}`);
  row('Ticks', `${ticks}, and ${longestTicks} in the longest match`);
  row('Largest world', `${largestBytes} bytes`);
  row('Step', `${Number(stepMs.toPrecision(2))} ms at the median`);
  if (rounding.length > 0) row('Axes rounded', rounding.join(', '));
}

function printReport({ faults, warnings, played }: Report): void {
  for (const warning of warnings) printError(`Warning: ${warning}`);
  for (const fault of faults) printError(fault);
  if (faults.length > 0) printError('The game is not fit to host.');
  else {
    for (const summary of played) printSummary(summary);
    print('The game is fit to host.');
  }
}

async function check(builtIn: CliGame, { game, json, ...options }: CheckFlags): Promise<void> {
  const report = await (game === undefined
    ? checkBuiltIn(builtIn, options)
    : checkGame(game, options));
  const fit = report.faults.length === 0;
  if (json) console.log(JSON.stringify({ fit, ...report }, null, 2));
  else printReport(report);
  if (!fit) process.exitCode = EXIT.mismatch;
}

export function addCheck(program: Command, builtIn: CliGame): void {
  program
    .command('check')
    .description('Play a game at random, and say whether it is fit to host.')
    .addOption(gameOption())
    .option('--quick', 'take about a second, and find less')
    .option('--seed <number>', 'another seed plays other matches', between(0, MAX_SEED), 1)
    .option(
      '--matches <count>',
      'how many short matches (default: 24, or 6 if quick)',
      between(1, MAX_MATCHES),
    )
    .option('--json', 'print the report as JSON')
    .addHelpText('after', MORE_HELP)
    .action((flags) => check(builtIn, flags));
}
