import type { Command } from 'commander';
import { defaultMode } from '../../game/game.ts';
import { among, between, parseServer } from '../arguments.ts';
import { EXIT } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { interruption } from '../interruption.ts';
import { type LoadPlan, type LoadReport, LoadRun } from '../load/run.ts';
import { print, printError } from '../terminal.ts';

const MAX_ROOMS = 1000;
const MAX_SECONDS = 3600;
/** Past this share of its time, the tool's own delays show in the gaps. */
const TOO_BUSY = 0.8;

const MORE_HELP = `
Example:
  edgewing load http://localhost:8787 --rooms 10 --seconds 30

Load only a server that is yours: its owner pays for the rooms. They are private, and their
pilots are declared as bots, so no score is ranked. Ctrl-C leaves the rooms and reports early.

Exit status:
  0  no match was lost
  ${EXIT.mismatch}  a match was lost, or no ticks came
  ${EXIT.failed}  the rooms could not be filled`;

function progress({ opened, playing, seconds, ticks, drops }: LoadReport, plan: LoadPlan): string {
  if (seconds === null) return `Filling: ${opened} of ${plan.rooms} rooms open, ${playing} playing`;
  const pace = ticks ? `${ticks.ticksPerSecond.toFixed(1)} ticks a second` : 'no ticks';
  return `${Math.round(seconds)} of ${plan.seconds} s: ${playing} playing, ${pace}, ${drops} drops`;
}

function printReport(report: LoadReport, { game, pilots, mode }: LoadPlan): void {
  const { opened, playing, seconds, ticks, drops, closes, started, finished, lost, busy } = report;
  const row = (name: string, value: string | number) => print(name.padEnd(14) + value);
  print();
  row('Rooms', `${opened} of ${pilots} in ${mode}, ${playing} playing at the end`);
  row('Measured', `${(seconds ?? 0).toFixed(1)} s`);
  if (ticks) {
    const gaps = Object.entries(ticks.gapMs).map(([name, ms]) => `${name} ${ms.toFixed(0)} ms`);
    row('Tick rate', `${ticks.ticksPerSecond.toFixed(1)} a second, of ${game.tickRate}`);
    row('Gaps', gaps.join(', '));
    row('Bytes a tick', `${ticks.bytesPerTick.toFixed(1)} to each client`);
  }
  row('Drops', drops);
  for (const [why, count] of closes) row('', `${count} closed with ${why}`);
  row('Matches', `${started} started, ${finished} finished, ${lost} lost`);
  const warning = busy > TOO_BUSY ? ', so the gaps are partly its own: run several copies' : '';
  row('This tool', `${Math.round(busy * 100)}% busy${warning}`);
}

async function load(origin: string, plan: LoadPlan): Promise<void> {
  const stop = interruption();
  const run = new LoadRun(origin, plan, stop);
  const report = await run.play((soFar) => printError(progress(soFar, plan)));
  if (stop.aborted) print('Stopped early.');
  printReport(report, plan);
  if (report.lost > 0 || !(report.ticks || stop.aborted)) process.exitCode = EXIT.mismatch;
}

export function addLoad(program: Command, game: CliGame): void {
  const { seats } = game;
  const modes = Object.keys(game.modes);
  program
    .command('load')
    .description("Fill a server's rooms with bots, and report how well it keeps time.")
    .argument('<url>', "the server's address", parseServer)
    .requiredOption('--rooms <count>', `how many rooms, up to ${MAX_ROOMS}`, between(1, MAX_ROOMS))
    .requiredOption(
      '--seconds <seconds>',
      `how long to play once they have all started, up to ${MAX_SECONDS}`,
      between(1, MAX_SECONDS),
    )
    .option('--pilots <count>', `bots in a room, up to ${seats}`, between(1, seats), seats)
    .option('--mode <mode>', modes.join(' or '), among(modes), defaultMode(game))
    .addHelpText('after', MORE_HELP)
    .action((origin, flags) => load(origin, { ...flags, game }));
}
