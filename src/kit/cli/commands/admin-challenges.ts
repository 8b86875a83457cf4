import { type Command, InvalidArgumentError } from 'commander';
import {
  type AdminChallenge,
  adminChallenge,
  adminChallengeList,
  MAX_ATTEMPTS,
  MAX_SEED,
} from '../../api/admin-challenges.ts';
import { pairsIn } from '../../api/options.ts';
import { CHALLENGE_ID_RULE, isoTime, normaliseChallengeId } from '../../api/text/challenge-ids.ts';
import { between } from '../arguments.ts';
import { linksIn } from '../pasted-links.ts';
import { print } from '../terminal.ts';
import { parseTime } from '../times.ts';
import type { Call } from './admin-call.ts';

function parseId(typed: string): string {
  const linked = /^\/+(?:c|challenges)\/([^/?#\s]+)/i.exec(linksIn(typed)[0]?.rest ?? '')?.[1];
  const id = normaliseChallengeId(linked ?? typed);
  if (id) return id;
  throw new InvalidArgumentError(`It ${CHALLENGE_ID_RULE}.`);
}

const ID = ['<id>', "the challenge's id, such as weekend-cup", parseId] as const;

function printChallenge(challenge: AdminChallenge): void {
  const { id, state, name, mode, options = {}, seed, attempts, opensAt, closesAt } = challenge;
  const terms = [
    mode,
    ...Object.entries(options).map((pick) => pick.join(': ')),
    `seed ${seed}`,
    `attempts: ${attempts ?? 'any number'}`,
    ...(challenge.started ? ['started, so its terms are fixed'] : []),
  ];
  print(`${id}  ${state}  ${name}`);
  print(`  ${terms.join(', ')}`);
  print(
    `  from ${isoTime(opensAt)}${closesAt === null ? ', with no end' : ` to ${isoTime(closesAt)}`}`,
  );
  print(`  ${challenge.url}`);
}

interface Flags {
  mode?: string;
  seed?: number;
  opens?: number;
  closes?: number;
  attempts?: number;
  options?: string;
}

export function addChallengeCommands(admin: Command, call: Call): void {
  admin
    .command('challenges')
    .description('List your challenges, with their seeds and links.')
    .option('--before <next>', 'go on to older ones, from where the last list stopped')
    .action(async ({ before = '' }: { before?: string }) => {
      const path = `/challenges?${new URLSearchParams({ before })}`;
      const { challenges, next } = await call('GET', path, adminChallengeList);
      for (const challenge of challenges) printChallenge(challenge);
      print(next ? `For older ones, add --before ${next}` : `Challenges: ${challenges.length}.`);
    });
  admin
    .command('challenge')
    .description('Create a challenge, or change one that nobody has started.')
    .argument(...ID)
    .argument('<name...>', 'what players see')
    .option('--mode <mode>', "by default the game's leading mode")
    .option('--options <picks>', "the mode's options, as in laps:5,walls:on")
    .option('--seed <number>', 'by default a random one', between(0, MAX_SEED))
    .option('--opens <time>', 'as in "2027-01-09 18:00", in UTC; by default now', parseTime)
    .option('--closes <time>', 'a date alone is the start of that day; by default never', parseTime)
    .option('--attempts <count>', 'ranked starts for each pilot', between(1, MAX_ATTEMPTS))
    .action(async (id: string, words: string[], { opens, closes, options, ...flags }: Flags) => {
      const body = {
        ...flags,
        name: words.join(' '),
        opensAt: opens,
        closesAt: closes,
        options: Object.fromEntries(pairsIn(options)),
      };
      printChallenge(await call('PUT', `/challenges/${id}`, adminChallenge, body));
    });
  admin
    .command('delete-challenge')
    .description('Delete a challenge and its board, for good.')
    .argument(...ID)
    .action(async (id: string) => {
      const { name } = await call('DELETE', `/challenges/${id}`, adminChallenge);
      print(`Deleted ${id} (${name}) and its board.`);
    });
}
