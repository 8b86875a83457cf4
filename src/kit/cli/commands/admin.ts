import { type Command, InvalidArgumentError } from 'commander';
import type * as z from 'zod/mini';
import { bannedPilot, liveRooms, MAX_REASON_BYTES, removedScore } from '../../api/admin.ts';
import { type PilotCard, pilotCard } from '../../api/pilots.ts';
import { type RoomInfo, roomInfo } from '../../api/rooms.ts';
import { normaliseMatchId, normalisePilotId, normaliseRoomCode } from '../../api/text/codes.ts';
import { apiClient } from '../api-client.ts';
import { parseServer } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { print, printError } from '../terminal.ts';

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

type Call = <T>(
  method: string,
  path: string,
  answer: z.ZodMiniType<T>,
  body?: object,
) => Promise<T>;

function readSecret(): string {
  const secret = process.env[SECRET_VARIABLE]?.trim();
  if (!secret) throw new Failure(`Set ${SECRET_VARIABLE} to the server's ADMIN_SECRET.`);
  // `fetch` would refuse it too, but quote it in the error.
  if (/[^ -~]/.test(secret)) {
    throw new Failure(`${SECRET_VARIABLE} must be one line of ASCII, as it travels in a header.`);
  }
  return secret;
}

const pasted = (normalise: (typed: string) => string | null, what: string) => (typed: string) => {
  const code = normalise(typed);
  if (code) return code;
  throw new InvalidArgumentError(`It must be ${what}, or a link that has one.`);
};

const ROOM = ['<room>', "the room's code", pasted(normaliseRoomCode, 'a room code')] as const;
const PILOT = ['<pilot>', "the pilot's id", pasted(normalisePilotId, 'a pilot id')] as const;
const MATCH = ['<match>', "the match's id", pasted(normaliseMatchId, 'a match id')] as const;

const named = ({ id, name }: PilotCard) => `${id} (${name})`;

function printRoom({ code, phase, mode, name, players, ...room }: RoomInfo): void {
  const access = room.public ? 'public' : 'private';
  print([code, phase.padEnd(9), mode.padEnd(7), access.padEnd(7), name].join('  '));
  for (const pilot of players) print(`  ${pilot.pilotId}  ${pilot.name}`);
}

function warnUnanswered(unanswered: string[]): void {
  if (unanswered.length === 0) return;
  printError(`These rooms did not answer, so run this again: ${unanswered.join(', ')}.`);
  process.exitCode = EXIT.mismatch;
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
    .action(async (id: string, words: string[]) => {
      const { name } = await call('PATCH', `/pilots/${id}`, pilotCard, { name: words.join(' ') });
      print(`Renamed ${id} to ${name}.`);
    });
  admin
    .command('ban')
    .description('Shut a pilot out, and take them off the boards.')
    .argument(...PILOT)
    .action(async (id: string) => {
      const ban = await call('PUT', `/pilots/${id}/ban`, bannedPilot);
      print(`Banned ${named(ban)}.`);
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
}
