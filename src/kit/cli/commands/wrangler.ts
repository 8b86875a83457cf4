// `dev`, `deploy` and `wrangler`: wrangler's own commands, run on the prebuilt game or on the author's.
import { execFileSync } from 'node:child_process';
import type { Command } from 'commander';
import type { CliGame } from '../game.ts';
import { gameOption } from '../game-file/index.ts';
import { deployGame } from '../hosting/deploy.ts';
import { devGame } from '../hosting/dev.ts';
import { isDryRun, namesConfig } from '../hosting/flags.ts';
import { offerDoctor } from '../hosting/offer-doctor.ts';
import { passThrough } from '../hosting/pass-through.ts';
import { runWrangler, wranglerCall } from '../hosting/run-wrangler.ts';
import { addTargetOptions } from '../hosting/target.ts';
import { upload } from '../hosting/upload.ts';
import { interruption } from '../interruption.ts';
import { CONFIG_FILE, writeConfig } from '../wrangler-config.ts';

const DEV_HELP = `
Examples:
  edgewing dev --port 9000 --var TICKS_PER_ALARM:100
  edgewing dev --game game.ts

Pilots, scores and rooms are kept in .wrangler/ in the current folder. Variables and secrets are
read from .dev.vars there. Ctrl-C stops the server.

With --game, each save builds the game again, checks it and reloads its pages.`;

const DEPLOY_HELP = `
Examples:
  edgewing deploy --dry-run
  edgewing deploy --domain play.example.com
  edgewing deploy --game game.ts

The first deploy creates the D1 database. Later ones find it by its name, from any folder.
Afterwards it offers to check the site with \`edgewing doctor\`.

With --game, a game that fails \`edgewing check\` is refused with status 1. The Worker and the
database are named after the game's id without its version, or by --name.`;

const WRANGLER_HELP = `
Examples:
  edgewing wrangler secret put ADMIN_SECRET
  edgewing wrangler tail --game game.ts
  edgewing wrangler d1 time-travel info DB

Wrangler is given the names of the Worker and the database that \`deploy\` makes with the same
flags, and the database's id. DB stands for that database.`;

async function withConfig(flags: string[]): Promise<string[]> {
  const generated = await writeConfig();
  return namesConfig(flags) ? flags : ['--config', generated, ...flags];
}

function wrap(program: Command, name: string, help: string): Command {
  const wranglerHelp = () => execFileSync(process.execPath, wranglerCall(name, '--help'));
  return program
    .command(name)
    .usage('[--game FILE] [flags...]')
    .addOption(gameOption())
    .argument('[flags...]', `passed to wrangler ${name}, which is given ${CONFIG_FILE}`)
    .allowUnknownOption()
    .addHelpText('after', () => `${help}\n\n${wranglerHelp()}`);
}

export function addWrangler(program: Command, builtIn: CliGame): void {
  wrap(program, 'dev', DEV_HELP)
    .description('Run the game on this machine.')
    .action(async (flags: string[], { game }: { game?: string }) => {
      if (game !== undefined) return devGame(game, flags);
      await runWrangler(['dev', ...(await withConfig(flags))], interruption());
    });
  wrap(program, 'deploy', DEPLOY_HELP)
    .description('Deploy the game to your Cloudflare account.')
    .action(async (flags: string[], { game }: { game?: string }) => {
      const deployment =
        game === undefined ? await upload(await withConfig(flags)) : await deployGame(game, flags);
      if (deployment && !isDryRun(flags)) await offerDoctor(builtIn, deployment, game);
    });
  addTargetOptions(program.command('wrangler'))
    .description("Run another of wrangler's commands on this game's Worker and database.")
    .argument('<command...>', 'such as `secret put NAME` or `tail`, with its flags')
    .allowUnknownOption()
    .addHelpText('after', WRANGLER_HELP)
    .action(passThrough);
}
