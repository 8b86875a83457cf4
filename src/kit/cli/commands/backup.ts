import { type Command, Option } from 'commander';
import { backup } from '../backup/backup.ts';
import { restore } from '../backup/restore.ts';
import { addTargetOptions } from '../hosting/target.ts';

const BACKUP_HELP = `
Examples:
  edgewing backup --remote
  edgewing backup "before the update.sql" --game game.ts

An export blocks the deployed D1 while it runs, so choose a quiet hour. A local server can go on
running. The file holds private messages and the hashes of tokens, and only you can read it.`;

const RESTORE_HELP = `
Examples:
  edgewing restore backup.sql --remote
  edgewing restore backup.sql --persist-to trial

The database must be empty, or not exist yet. One that a new server has only migrated counts as
empty. A backup of an earlier release is migrated.`;

const withPlace = (command: Command): Command =>
  addTargetOptions(
    command
      .addOption(new Option('--local', "the local server's database (default)").conflicts('remote'))
      .option('--remote', 'the deployed database'),
  );

export function addBackup(program: Command): void {
  withPlace(program.command('backup'))
    .description('Write the pilots, scores, replays and all else in D1 to one file.')
    .argument('[file]', 'a new file, or a folder (default: named after the database and the time)')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', BACKUP_HELP)
    .action(backup);
  withPlace(program.command('restore'))
    .description('Fill an empty database from a backup.')
    .argument('<file>', 'from `edgewing backup`, or from `wrangler d1 export`')
    .addHelpText('after', RESTORE_HELP)
    .action(restore);
}
