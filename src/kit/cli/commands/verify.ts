import type { Command } from 'commander';
import { type Game, versionFor } from '../../game/game.ts';
import { describePicks, isCooperative } from '../../game/options.ts';
import {
  changedRules,
  decodeReplay,
  type Replay,
  ReplayError,
  type Verdict,
  verifyReplay,
} from '../../match/replay.ts';
import { joinCodeOption } from '../api-client.ts';
import { between } from '../arguments.ts';
import { chosenGame } from '../chosen-game.ts';
import { EXIT, Failure } from '../failure.ts';
import { gameOption } from '../game-file/index.ts';
import { loadReplayFile } from '../replay-source.ts';
import { print, printError } from '../terminal.ts';

const MORE_HELP = `
Examples:
  edgewing verify saved.replay
  edgewing verify saved.replay --game game.ts
  edgewing verify http://localhost:8787/replays/7KQ2M9XW4HTB

Exit status:
  0  every score and the final world came out as recorded
  ${EXIT.mismatch}  the rerun differs from the record, or the record contradicts itself
  ${EXIT.failed}  the replay could not be fetched or read

A replay proves that its keys give its scores, not who pressed them.`;

function heading(game: Game, { matchId, mode, setup, ticks }: Replay): string {
  const seconds = Math.floor(ticks / game.tickRate);
  const length = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const terms = [...describePicks(game, mode, setup.options), `${setup.speedPercent}% speed`];
  return `Match ${matchId}: ${mode} (${setup.ruleset}), ${[...terms, length].join(', ')}`;
}

const row = (pilot: string, recorded: string | number, rerun: string | number) =>
  pilot.padEnd(14) + String(recorded).padStart(11) + String(rerun).padStart(11);

function printScores({ crew }: Replay, { runs }: Verdict): void {
  print(row('Pilot', 'Recorded', 'Rerun'));
  for (const [run, { pilotId, recorded, rerun, flew }] of runs.entries()) {
    const pilot = crew[run]?.bot ? `${pilotId} (bot)` : pilotId;
    const notes = [flew ? '' : '  did not play', recorded === rerun ? '' : '  differs'];
    print(row(pilot, recorded, rerun) + notes.join(''));
  }
}

function mismatchIn({ runs, contradictions, failure }: Verdict): string {
  if (failure) return `the game failed at tick ${failure.tick} (${failure.error})`;
  if (contradictions.length > 0) return contradictions.join('; ');
  const pilots = runs.filter((run) => run.recorded !== run.rerun).map((run) => run.pilotId);
  return pilots.length > 0
    ? `the rerun gives a different score for ${pilots.join(', ')}`
    : 'the scores agree, but the rerun ends in a different world';
}

/** To the built-in game, a replay of an author's game looks like one from a later release. */
function readReplay(game: Game, file: Uint8Array): Replay {
  try {
    return decodeReplay(game, file);
  } catch (error) {
    if (game.previous || !(error instanceof ReplayError) || error.fault !== 'too-new') throw error;
    throw new Failure(
      `${error.message} If it is of another game, name that game's file with --game.`,
    );
  }
}

async function verify(
  game: Game,
  fileOrUrl: string,
  flags: { timeout: number; joinCode?: string },
): Promise<void> {
  const { file, matchId } = await loadReplayFile(fileOrUrl, flags.timeout, flags.joinCode);
  const replay = readReplay(game, file);
  print(heading(versionFor(game, replay.setup.ruleset) ?? game, replay));
  const verdict = verifyReplay(game, replay);
  print();
  if (!verdict.failure) {
    printScores(replay, verdict);
    if (isCooperative(game, replay.mode))
      print("Each score is the crew's, as that pilot last saw it.");
    print();
  }
  const another =
    matchId &&
    matchId !== replay.matchId &&
    `the link is to the match ${matchId}, but this is another`;
  if (verdict.matches && !another) return print('Verified: the rerun gives every recorded score.');
  printError(`Mismatch: ${another || mismatchIn(verdict)}.`);
  const rerunDiffers = !another && verdict.contradictions.length === 0;
  if (rerunDiffers && game.previous) printError(changedRules(replay));
  process.exitCode = EXIT.mismatch;
}

export function addVerify(program: Command, builtIn: Game): void {
  program
    .command('verify')
    .description("Rerun a replay and check each pilot's score.")
    .argument('<file-or-url>', 'a replay file, or its address in the viewer or the API')
    .addOption(gameOption())
    .option('--timeout <seconds>', 'how long a download may take', between(1, 3600), 30)
    .addOption(joinCodeOption())
    .addHelpText('after', MORE_HELP)
    .action(async (source, { game, ...flags }) =>
      verify(await chosenGame(builtIn, game), source, flags),
    );
}
