import type { Command } from 'commander';
import { skinCount } from '../../game/game.ts';
import { apiClient } from '../api-client.ts';
import { among, between, type Invite, parseInvite, parseName } from '../arguments.ts';
import { nodePorts } from '../bots/node-ports.ts';
import { type BotPlan, runBot } from '../bots/run-bot.ts';
import { EXIT } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { interruption } from '../interruption.ts';
import { print } from '../terminal.ts';

const moreHelp = (skill?: string) => `
Example:
  edgewing bot http://localhost:8787/r/ABC234${skill ? ` --skill ${skill}` : ''}

The bot is ready for every match, and leaves on Ctrl-C. It is declared as a bot, so a match
that it flies in is not ranked.

Exit status:
  0  it left when told to
  ${EXIT.failed}  it could not join, or was put out of the room`;

type BotFlags = Omit<BotPlan, 'code' | 'token'> & { name: string };

async function bot(game: CliGame, { origin, code }: Invite, { name, ...flags }: BotFlags) {
  const stop = interruption();
  const api = apiClient(origin, stop);
  try {
    const room = await api.room(code);
    const pilot = await api.newBot(name);
    print(`Joining ${room.name} (${code}) as ${pilot.name}. Ctrl-C leaves.`);
    await runBot(game, nodePorts(origin), { ...flags, code, token: pilot.token }, stop, print);
    print('Left the room.');
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

export function addBot(program: Command, game: CliGame): void {
  const { skills, skinName = 'skin' } = game;
  const skins = skinCount(game);
  const best = skills?.at(-1);
  const command = program
    .command('bot')
    .description('Send a bot to fly in a room.')
    .argument('<link>', "the room's invite link", parseInvite)
    .option('--name <name>', 'what the bot is called', parseName, 'Bot');
  if (skills) command.option('--skill <skill>', skills.join(', '), among(skills), best);
  command
    .option('--skin <number>', `its ${skinName}, from 1 to ${skins}`, between(1, skins), skins)
    .option('--start', 'as the host, start matches instead of handing the role on', false)
    .addHelpText('after', moreHelp(best))
    .action((invite, flags) => bot(game, invite, flags));
}
