import type { Command } from 'commander';
import { SKILL_NAMES, type SkillName } from '../../../shooter/bots/index.ts';
import { SKINS } from '../../game/entry.ts';
import { between, type Invite, parseInvite, parseName, parseSkill } from '../arguments.ts';
import { EXIT } from '../failure.ts';
import { visit } from '../guest.ts';
import { interruption } from '../interruption.ts';
import { nodePorts } from '../node-ports.ts';
import { Site } from '../site.ts';
import { print } from '../terminal.ts';

const MORE_HELP = `
Example:
  edgewing bot http://localhost:8787/r/ABC234 --skill good

The bot is ready for every match, and leaves on Ctrl-C. It is declared as a bot, so a match
that it flies in is not ranked.

Exit status:
  0  it left when told to
  ${EXIT.failed}  it could not join, or was put out of the room`;

interface BotFlags {
  name: string;
  skill: SkillName;
  skin: number;
  start: boolean;
}

async function bot({ origin, code }: Invite, { name, ...manner }: BotFlags): Promise<void> {
  const stop = interruption();
  const site = new Site(origin, stop);
  try {
    const room = await site.room(code);
    const pilot = await site.newBot(name);
    print(`Joining ${room.name} (${code}) as ${pilot.name}. Ctrl-C leaves.`);
    await visit(nodePorts(origin), { ...manner, code, token: pilot.token }, stop, print);
    print('Left the room.');
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

export function addBot(program: Command): void {
  program
    .command('bot')
    .description('Send a bot to fly in a room.')
    .argument('<link>', "the room's invite link", parseInvite)
    .option('--name <name>', 'what the bot is called', parseName, 'Bot')
    .option('--skill <skill>', SKILL_NAMES.join(', '), parseSkill, 'good')
    .option('--skin <number>', `its ship, from 1 to ${SKINS}`, between(1, SKINS), SKINS)
    .option('--start', 'as the host, start matches instead of handing the role on', false)
    .addHelpText('after', MORE_HELP)
    .action(bot);
}
