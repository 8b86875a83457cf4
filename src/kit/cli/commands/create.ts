import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../failure.ts';
import { projectFiles } from '../project/files.ts';
import { npm } from '../project/npm.ts';
import { vendorPackage } from '../project/vendor.ts';
import { print } from '../terminal.ts';
import { buildIfCheckout } from '../wrangler-config.ts';

/** What `git init` or a file manager leaves in a folder that its owner thinks of as empty. */
const HARMLESS = ['.git', '.DS_Store'];

const isFree = (folder: string): boolean =>
  !existsSync(folder) ||
  (statSync(folder).isDirectory() && readdirSync(folder).every((name) => HARMLESS.includes(name)));

async function create(typed: string, { install }: { install: boolean }): Promise<void> {
  const given = typed.trim();
  if (given === '') throw new Failure('Name a folder for the game, such as my-game.');
  const folder = resolve(given);
  if (!isFree(folder)) throw new Failure(`${folder} is in use. Name a new or an empty folder.`);
  buildIfCheckout();
  try {
    mkdirSync(folder, { recursive: true });
    await vendorPackage(folder);
    for (const [path, text] of Object.entries(projectFiles(basename(folder)))) {
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    throw new Failure(`Cannot make a project in ${folder}. ${error}`);
  }
  print(`Made a game in ${folder}.`);
  if (install) {
    print('Installing its packages…');
    if (!npm(folder, 'install')) {
      throw new Failure('npm could not install them. The project is whole: run npm install there.');
    }
  }
  print();
  if (folder !== process.cwd()) print(`  cd ${/^[\w./-]+$/.test(given) ? given : `"${given}"`}`);
  if (!install) print('  npm install');
  print('  npm start');
}

export function addCreate(program: Command): void {
  program
    .command('create')
    .description('Make a project for a game of your own, with a small game to begin from.')
    .argument('<folder>', 'a new or empty folder, whose name the game takes')
    .option('--no-install', 'leave npm install to you')
    .action(create);
}
