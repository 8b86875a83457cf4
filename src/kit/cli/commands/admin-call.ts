// What the admin commands have in common.
import { InvalidArgumentError } from 'commander';
import type * as z from 'zod/mini';
import type { PilotCard } from '../../api/pilots.ts';
import { normaliseMatchId, normalisePilotId, normaliseRoomCode } from '../../api/text/codes.ts';
import { EXIT } from '../failure.ts';
import { printError } from '../terminal.ts';

export type Call = <T>(
  method: string,
  path: string,
  answer: z.ZodMiniType<T>,
  body?: object,
) => Promise<T>;

const pasted = (normalise: (typed: string) => string | null, what: string) => (typed: string) => {
  const code = normalise(typed);
  if (code) return code;
  throw new InvalidArgumentError(`It must be ${what}, or a link that has one.`);
};

export const ROOM = [
  '<room>',
  "the room's code",
  pasted(normaliseRoomCode, 'a room code'),
] as const;
export const PILOT = ['<pilot>', "the pilot's id", pasted(normalisePilotId, 'a pilot id')] as const;
export const MATCH = ['<match>', "the match's id", pasted(normaliseMatchId, 'a match id')] as const;

export const named = ({ id, name }: Pick<PilotCard, 'id' | 'name'>) => `${id} (${name})`;

export function warnUnanswered(unanswered: string[]): void {
  if (unanswered.length === 0) return;
  printError(`These rooms did not answer, so run this again: ${unanswered.join(', ')}.`);
  process.exitCode = EXIT.mismatch;
}
