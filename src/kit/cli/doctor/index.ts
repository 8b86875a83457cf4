// Runs the doctor for a terminal or a script.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chosenGame } from '../chosen-game.ts';
import type { CliGame } from '../game.ts';
import { gamePath } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { publicFolder } from '../site/bundling.ts';
import { print, printError } from '../terminal.ts';
import { examine } from './examine.ts';
import { counted, type Finding, type Report, type Status } from './findings.ts';

export { parseAddress } from './address.ts';

export interface DoctorFlags {
  readonly game?: string;
  readonly joinCode?: string;
  readonly json?: boolean;
}

const MARKS: Record<Status, string> = {
  passed: 'ok',
  failed: 'FAILED',
  skipped: 'NOT RUN',
  inapplicable: 'n/a',
};

const row = (mark: string, name: string, text: string) => mark.padEnd(9) + name.padEnd(14) + text;

/** One fault often fails several checks, so advice is given in full only once. */
function findingPrinter(say: (line: string) => void) {
  const advised = new Map<string, string>();
  return ({ check, status, detail, cause, remedy = '' }: Finding): void => {
    say(row(MARKS[status], check, detail));
    if (!cause) return;
    const earlier = advised.get(cause + remedy);
    advised.set(cause + remedy, earlier ?? check);
    say(row('', '', `Likely cause: ${earlier ? `as for ${earlier}.` : cause}`));
    if (!earlier) say(row('', '', `To mend it: ${remedy}`));
  };
}

function printSummary({ ok, interrupted, seconds, checks, left }: Report): void {
  const named = (status: Status) =>
    checks.filter((each) => each.status === status).map(({ check }) => check);
  const [failed, skipped] = [named('failed'), named('skipped')];
  print();
  if (left.length > 0) print(`Left on the server: ${left.join('; ')}.`);
  if (ok) print(`All is well: ${counted(named('passed').length, 'check')} passed in ${seconds} s.`);
  if (failed.length > 0) print(`Failed: ${failed.join(', ')}.`);
  if (interrupted) print('Stopped early, so this is no verdict.');
  else if (skipped.length > 0) print(`Not run: ${skipped.join(', ')}.`);
}

/** `JSON.stringify` leaves some characters as they are that a terminal obeys. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export async function runDoctor(builtIn: CliGame, origin: string, flags: DoctorFlags) {
  const { game: file, joinCode, json } = flags;
  const game = await chosenGame(builtIn, file);
  const sharesAssets =
    file !== undefined && existsSync(join(publicFolder(gamePath(file)), 'assets'));
  const say = json ? printError : print;
  const stop = interruption();
  // A reader that has gone, such as `head`, must not end the process before it has tidied up.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  const progress = (line: string) => printError(row('...', '', line));
  stop.addEventListener('abort', () => progress('Stopping, and tidying up.'));
  const printFinding = findingPrinter(say);
  say(`Checking ${origin}. It takes under a minute.`);
  const report = await examine(
    { origin, game, joinCode, sharesAssets },
    {
      stop,
      progress,
      report: (finding) =>
        stop.aborted && finding.status === 'skipped' ? undefined : printFinding(finding),
    },
  );
  if (json) console.log(asciiJson(report));
  else printSummary(report);
  return report;
}
