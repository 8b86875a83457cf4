import { InvalidArgumentError } from 'commander';
import type * as z from 'zod/mini';
import { oneOf, typedName, wholeNumber } from '../api/fields.ts';
import { normaliseRoomCode, ROOM_CODE_LENGTH } from '../api/text/codes.ts';
import { linksIn } from './pasted-links.ts';

function checked<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message}.`);
  return data;
}

export const between = (least: number, most: number) => (typed: string) =>
  checked(wholeNumber(least, most), Number(typed));

export const among = (choices: readonly string[]) => (typed: string) =>
  checked(oneOf(choices), typed.trim().toLowerCase());

/** Any page of a site stands for its server. */
export function parseServer(typed: string): string {
  const [link] = linksIn(typed);
  if (link) return link.origin;
  throw new InvalidArgumentError('It must be an address that starts with http:// or https://.');
}

export const parseName = (typed: string): string => checked(typedName, typed);

export interface Invite {
  readonly origin: string;
  readonly code: string;
}

/** The link may come with the words and punctuation that it had in a chat. */
export function parseInvite(typed: string): Invite {
  const invites = linksIn(typed).filter(({ rest }) => /^\/+r\//i.test(rest));
  for (const { origin, rest } of invites) {
    const code = normaliseRoomCode(rest);
    if (code) return { origin, code };
  }
  throw new InvalidArgumentError(
    invites.length > 0
      ? `Its room code must be ${ROOM_CODE_LENGTH} letters and digits, never 0, 1, I, L or O.`
      : 'It must be a whole invite link, which starts with http:// or https:// and ends like /r/ABC234.',
  );
}
