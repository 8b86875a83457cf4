// `dev` and `deploy`: wrangler's own commands, run on the prebuilt game.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { EXIT, Failure } from '../failure.ts';
import { inPackage, wranglerBin } from '../installation.ts';
import { interruption } from '../interruption.ts';
import { CONFIG_FILE, writeConfig } from '../wrangler-config.ts';

const DEV_HELP = `
Example:
  edgewing dev --port 9000 --var TICKS_PER_ALARM:100

Pilots, scores and rooms are kept in .wrangler/ in the current folder. Variables and secrets are
read from .dev.vars there. Ctrl-C stops the server.`;

const DEPLOY_HELP = `
Examples:
  edgewing deploy --dry-run
  edgewing deploy --domain play.example.com

The first deploy creates the D1 database. Later ones find it by its name, from any folder.`;

const CONFIG_FLAG = /^(?:-c|--config)(?:=|$)/;

const wranglerCall = (...args: string[]) => [
  `--env-file=${inPackage('scripts/offline.env')}`,
  wranglerBin(),
  ...args,
];

/** Returns whether it was interrupted. Wrangler explains its own failures. */
async function runWrangler(name: string, flags: string[]): Promise<boolean> {
  const generated = await writeConfig();
  const config = flags.some((flag) => CONFIG_FLAG.test(flag)) ? [] : ['--config', generated];
  const stop = interruption();
  const wrangler = spawn(process.execPath, wranglerCall(name, ...config, ...flags), {
    stdio: 'inherit',
  });
  stop.addEventListener('abort', () => wrangler.kill());
  const [status] = await once(wrangler, 'exit');
  if (status !== 0 && !stop.aborted) process.exitCode = EXIT.failed;
  return stop.aborted;
}

function wrap(program: Command, name: string, help: string): Command {
  const wranglerHelp = () => execFileSync(process.execPath, wranglerCall(name, '--help'));
  return program
    .command(name)
    .usage('[flags...]')
    .argument('[flags...]', `passed to wrangler ${name}, which is given ${CONFIG_FILE}`)
    .allowUnknownOption()
    .addHelpText('after', () => `${help}\n\n${wranglerHelp()}`);
}

export function addWrangler(program: Command): void {
  wrap(program, 'dev', DEV_HELP)
    .description('Run the game on this machine.')
    .action(async (flags: string[]) => void (await runWrangler('dev', flags)));
  wrap(program, 'deploy', DEPLOY_HELP)
    .description('Deploy the game to your Cloudflare account.')
    .action(async (flags: string[]) => {
      if (await runWrangler('deploy', flags)) throw new Failure('The deploy was interrupted.');
    });
}
