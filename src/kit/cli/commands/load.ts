import { type Command, InvalidArgumentError } from 'commander';
import { defaultMode } from '../../game/game.ts';
import { joinCodeOption } from '../api-client.ts';
import { among, between, parseServer } from '../arguments.ts';
import { randomBot } from '../bots/random-bot.ts';
import { chosenGame } from '../chosen-game.ts';
import { EXIT } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { gameOption } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { type LoadPlan, type LoadReport, LoadRun } from '../load/run.ts';
import { print, printError } from '../terminal.ts';

const MAX_ROOMS = 1000;
const MAX_SECONDS = 3600;
/** Past this share of its time, the tool's own delays show in the gaps. */
const TOO_BUSY = 0.8;
const PILOTS_FLAG = '--pilots <count>';
const MODE_FLAG = '--mode <mode>';

const MORE_HELP = `
Example:
  edgewing load http://localhost:8787 --rooms 10 --seconds 30

Load only a server that is yours: its owner pays for the rooms. They are private, and their
pilots are declared as bots, so no score is ranked. Ctrl-C leaves the rooms and reports early.
With --game, they play as the game's own bot does, or at random if it has none.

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

interface LoadFlags extends Pick<LoadPlan, 'rooms' | 'seconds' | 'joinCode'> {
  readonly game?: string;
  readonly pilots?: string;
  readonly mode?: string;
}

/** What `--pilots` and `--mode` may be is known only once the game has been loaded. */
async function planFor(builtIn: CliGame, flags: LoadFlags, command: Command): Promise<LoadPlan> {
  const chosen = await chosenGame(builtIn, flags.game);
  const game: CliGame = { bot: (world, seat) => randomBot(chosen, world, seat), ...chosen };
  function parse<T>(flag: string, text: string, parser: (text: string) => T): T {
    try {
      return parser(text);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      return command.error(
        `error: option '${flag}' argument '${text}' is invalid. ${error.message}`,
      );
    }
  }
  const typed = (name: 'pilots' | 'mode') =>
    command.getOptionValueSource(name) === 'default' ? undefined : flags[name];
  const pilots = typed('pilots') ?? String(game.seats);
  const mode = typed('mode') ?? defaultMode(game);
  return {
    ...flags,
    game,
    pilots: parse(PILOTS_FLAG, pilots, between(game.minPlayers ?? 1, game.seats)),
    mode: parse(MODE_FLAG, mode, among(Object.keys(game.modes))),
  };
}

export function addLoad(program: Command, builtIn: CliGame): void {
  const modes = Object.keys(builtIn.modes).join(' or ');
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
    .addOption(gameOption())
    .option(PILOTS_FLAG, 'bots in a room; with --game, one in every seat', String(builtIn.seats))
    .option(MODE_FLAG, `${modes}; with --game, its id`, defaultMode(builtIn))
    .addOption(joinCodeOption())
    .addHelpText('after', MORE_HELP)
    .action(async (origin, flags, command) => load(origin, await planFor(builtIn, flags, command)));
}
