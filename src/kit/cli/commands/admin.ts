import { type Command, Option } from 'commander';
import {
  bannedPilot,
  liveRooms,
  MAX_BAN_REASON_BYTES,
  MAX_REASON_BYTES,
  removedScore,
} from '../../api/admin.ts';
import { inUtc } from '../../api/bans.ts';
import { pilotCard } from '../../api/pilots.ts';
import { type RoomInfo, roomInfo } from '../../api/rooms.ts';
import { apiClient } from '../api-client.ts';
import { parseServer } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { print } from '../terminal.ts';
import { parseBanLength, parseTime } from '../times.ts';
import { type Call, MATCH, named, PILOT, ROOM, warnUnanswered } from './admin-call.ts';
import { addChallengeCommands } from './admin-challenges.ts';
import { addModerationCommands } from './admin-moderation.ts';
import { addUsageCommand } from './admin-usage.ts';

const SECRET_VARIABLE = 'EDGEWING_ADMIN_SECRET';

const MORE_HELP = `
The secret is the server's ADMIN_SECRET. It is read from ${SECRET_VARIABLE}, so that it
stays out of the list of processes. A link will do for a code or an id.

Example:
  edgewing admin rooms --server http://localhost:8787

Exit status:
  0  it was done
  ${EXIT.mismatch}  it was done, but some rooms did not answer
  ${EXIT.failed}  it was refused, or the server did not answer`;

function readSecret(): string {
  const secret = process.env[SECRET_VARIABLE]?.trim();
  if (!secret) throw new Failure(`Set ${SECRET_VARIABLE} to the server's ADMIN_SECRET.`);
  // `fetch` would refuse it too, but quote it in the error.
  if (/[^ -~]/.test(secret)) {
    throw new Failure(`${SECRET_VARIABLE} must be one line of ASCII, as it travels in a header.`);
  }
  return secret;
}

function printRoom({ code, phase, mode, name, players, ...room }: RoomInfo): void {
  const access = room.public ? 'public' : 'private';
  print([code, phase.padEnd(9), mode.padEnd(7), access.padEnd(7), name].join('  '));
  for (const pilot of players) print(`  ${pilot.pilotId}  ${pilot.name}`);
}

function addRoomCommands(admin: Command, call: Call): void {
  admin
    .command('rooms')
    .description('List the live rooms and their pilots.')
    .action(async () => {
      const { rooms, unanswered } = await call('GET', '/rooms', liveRooms);
      for (const room of rooms) printRoom(room);
      print(`Live rooms: ${rooms.length}.`);
      warnUnanswered(unanswered);
    });
  admin
    .command('close')
    .description("Record a room's runs, send everyone out and delete it.")
    .argument(...ROOM)
    .option('--reason <text>', `what its pilots are told, up to ${MAX_REASON_BYTES} bytes`)
    .action(async (code: string, { reason }: { reason?: string }) => {
      const room = await call('POST', `/rooms/${code}/close`, roomInfo, { reason });
      print('Closed:');
      printRoom(room);
    });
}

function addPilotCommands(admin: Command, call: Call): void {
  admin
    .command('remove-score')
    .description("Take a run off every board, and out of its pilot's totals, for good.")
    .argument(...PILOT)
    .argument(...MATCH)
    .action(async (id: string, matchId: string) => {
      const { score } = await call('DELETE', `/pilots/${id}/scores/${matchId}`, removedScore);
      print(`Removed the score of ${score} by ${id} in match ${matchId}.`);
    });
  admin
    .command('rename')
    .description("Change a pilot's name.")
    .argument(...PILOT)
    .argument('<name...>', 'the new name')
    .option('--lock', 'keep the pilot from changing it')
    .action(async (id: string, words: string[], { lock }: { lock?: true }) => {
      const { name } = await call('PATCH', `/pilots/${id}`, pilotCard, {
        name: words.join(' '),
        lock,
      });
      print(`Renamed ${id} to ${name}${lock ? ', and locked the name' : ''}.`);
    });
  const setLock = (lock: boolean) => async (id: string) => {
    const card = await call('PATCH', `/pilots/${id}`, pilotCard, { lock });
    print(`${lock ? 'Locked' : 'Unlocked'} the name of ${named(card)}.`);
  };
  admin
    .command('lock')
    .description('Keep a pilot from changing their name.')
    .argument(...PILOT)
    .action(setLock(true));
  admin
    .command('unlock')
    .description('Let a pilot change their name again.')
    .argument(...PILOT)
    .action(setLock(false));
  admin
    .command('ban')
    .description('Shut a pilot out, take them off the boards, and remove their chat.')
    .argument(...PILOT)
    .option('--reason <text>', `what the pilot is told, up to ${MAX_BAN_REASON_BYTES} bytes`)
    .addOption(
      new Option('--for <length>', 'such as 30m, 12h, 7d or 2w')
        .argParser(parseBanLength)
        .conflicts('until'),
    )
    .option('--until <time>', 'such as "2030-01-31 18:00", in UTC', parseTime)
    .action(async (id: string, flags: { reason?: string; for?: number; until?: number }) => {
      const { reason, until = flags.for } = flags;
      const ban = await call('PUT', `/pilots/${id}/ban`, bannedPilot, { reason, until });
      print(`Banned ${named(ban)}${until ? ` until ${inUtc(until)}` : ''}.`);
      for (const code of ban.removedFrom) print(`Removed them from room ${code}.`);
      warnUnanswered(ban.unanswered);
    });
  admin
    .command('unban')
    .description('Let a pilot back in, with their places on the boards.')
    .argument(...PILOT)
    .action(async (id: string) => {
      print(`Unbanned ${named(await call('DELETE', `/pilots/${id}/ban`, pilotCard))}.`);
    });
}

export function addAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description("Look after a server's rooms, scores and pilots.")
    .requiredOption('--server <url>', "the server's address (required)", parseServer)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', MORE_HELP);
  const call: Call = (...request) => apiClient(admin.opts().server).admin(readSecret(), ...request);
  addRoomCommands(admin, call);
  addPilotCommands(admin, call);
  addChallengeCommands(admin, call);
  addModerationCommands(admin, call);
  addUsageCommand(admin, call);
}
