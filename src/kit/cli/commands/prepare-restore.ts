import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { Failure } from '../failure.ts';
import { print } from '../terminal.ts';

/** D1 refuses a statement of over 100,000 bytes, and a dump has each replay in one, as hex. */
const PIECE_DIGITS = 90_000;
const REPLAY_ROW = /^(INSERT INTO "?replays"?[^']*VALUES ?\(('\w+'),[^']*)X'(?=[\da-f]*'\);$)/i;

const MORE_HELP = `
Example:
  wrangler d1 export edgewing --local --output backup.sql
  edgewing prepare-restore backup.sql restore.sql`;

/** A long replay goes in as its first piece, and the others are appended. */
function* statementsFor(line: string): Generator<string> {
  const [opening, row, matchId] = (line.length > PIECE_DIGITS && REPLAY_ROW.exec(line)) || [];
  if (!opening) return yield line;
  const hex = line.slice(opening.length, line.lastIndexOf("'"));
  for (let at = 0; at < hex.length; at += PIECE_DIGITS) {
    const piece = `X'${hex.slice(at, at + PIECE_DIGITS)}'`;
    yield at === 0
      ? `${row}${piece});`
      : `UPDATE replays SET file = CAST(file || ${piece} AS BLOB) WHERE match_id = ${matchId};`;
  }
}

async function prepareRestore(backup: string, output: string): Promise<void> {
  let split = 0;
  async function* rewrite(lines: AsyncIterable<string>) {
    for await (const line of lines) {
      const statements = [...statementsFor(line)];
      if (statements.length > 1) split++;
      yield `${statements.join('\n')}\n`;
    }
  }
  try {
    const lines = (await open(backup)).readLines();
    // Never over an existing file, which could be the backup itself.
    await pipeline(rewrite(lines), createWriteStream(output, { flags: 'wx' }));
  } catch (error) {
    throw new Failure(`Cannot copy ${backup} to ${output}. ${error}`);
  }
  print(`Wrote ${output}. Long replays split: ${split}.`);
}

export function addPrepareRestore(program: Command): void {
  program
    .command('prepare-restore')
    .description('Split the long replays in a D1 backup into statements that D1 accepts.')
    .argument('<backup>', 'a file from `wrangler d1 export`')
    .argument('<output>', 'a new file, for `wrangler d1 execute --file`')
    .addHelpText('after', MORE_HELP)
    .action(prepareRestore);
}
