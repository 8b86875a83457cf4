import { type Command, Option } from 'commander';
import { hasMode, skinCount } from '../../game/game.ts';
import { versionWith } from '../../game/options.ts';
import { apiClient, joinCodeOption } from '../api-client.ts';
import { among, between, type Invite, parseInvite, parseName } from '../arguments.ts';
import { nodePorts } from '../bots/node-ports.ts';
import { type BotPlan, runBot } from '../bots/run-bot.ts';
import { chosenGame } from '../chosen-game.ts';
import { EXIT, Failure } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { gameOption } from '../game-file/index.ts';
import { interruption } from '../interruption.ts';
import { print } from '../terminal.ts';

const moreHelp = (skill?: string) => `
Example:
  edgewing bot http://localhost:8787/r/ABC234${skill ? ` --skill ${skill}` : ''}

The bot is ready for every match, and leaves on Ctrl-C. It is declared as a bot, so a match
that it plays in is not ranked. With --game, the game's own bot decides what it presses.

Exit status:
  0  it left when told to
  ${EXIT.failed}  it could not join, or was put out of the room`;

type BotFlags = Omit<BotPlan, 'code' | 'token'> & {
  name: string;
  game?: string;
  joinCode?: string;
};

async function bot(builtIn: CliGame, { origin, code }: Invite, typed: BotFlags) {
  const { name, game: file, joinCode, ...rest } = typed;
  const newest = await chosenGame(builtIn, file);
  const flags = file === undefined ? rest : { start: rest.start, skin: 1 };
  const stop = interruption();
  const api = apiClient(origin, stop, joinCode);
  try {
    // A private server shows a room only to a pilot. Elsewhere a dead link need not leave one behind.
    const member = joinCode ? await api.newBot(name) : undefined;
    const room = await api.room(code, member?.token);
    const game = versionWith(newest, room.mode);
    if (!hasMode(game, room.mode)) {
      throw new Failure(`That room plays "${room.mode}". Name that game's file with --game.`);
    }
    const pilot = member ?? (await api.newBot(name));
    print(`Joining ${room.name} (${code}) as ${pilot.name}. Ctrl-C leaves.`);
    if (!game.bot) print('The game has no bot, so this one presses nothing.');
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
    .description('Send a bot to play in a room.')
    .argument('<link>', "the room's invite link", parseInvite)
    .addOption(gameOption())
    .option('--name <name>', 'what the bot is called', parseName, 'Bot');
  if (skills) {
    const skill = new Option('--skill <skill>', `in the built-in game: ${skills.join(', ')}`);
    command.addOption(skill.argParser(among(skills)).default(best).conflicts('game'));
  }
  const skin = new Option(
    '--skin <number>',
    `in the built-in game: its ${skinName}, from 1 to ${skins}`,
  );
  command
    .addOption(skin.argParser(between(1, skins)).default(skins).conflicts('game'))
    .option('--start', 'as the host, start matches instead of handing the role on', false)
    .addOption(joinCodeOption())
    .addHelpText('after', moreHelp(best))
    .action((invite, flags) => bot(game, invite, flags));
}
