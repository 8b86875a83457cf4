import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { splitReplay } from '../backup/sql.ts';
import { Failure } from '../failure.ts';
import { print } from '../terminal.ts';

const MORE_HELP = `
Example:
  wrangler d1 export edgewing --local --output backup.sql
  edgewing prepare-restore backup.sql restore.sql

\`edgewing restore\` does this by itself, and takes the export as it is.`;

async function prepareRestore(backup: string, output: string): Promise<void> {
  let split = 0;
  async function* rewrite(lines: AsyncIterable<string>) {
    for await (const line of lines) {
      const statements = [...splitReplay(line)];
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
