import { InvalidArgumentError } from 'commander';
import type * as z from 'zod';
import { normaliseRoomCode, ROOM_CODE_LENGTH } from '../api/codes.ts';
import { oneOf, typedName, wholeNumber } from '../api/fields.ts';
import { plainText } from '../api/pasted.ts';
import { type Mode, roomMode } from '../api/rooms.ts';
import { SKILL_NAMES, type SkillName } from '../bots/index.ts';

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message}.`);
  return data;
}

export const between = (least: number, most: number) => (typed: string) =>
  checked(wholeNumber(least, most), Number(typed));

export const parseMode = (typed: string): Mode => checked(roomMode, typed.trim().toLowerCase());

/** Any page of a site stands for its server. */
export function parseServer(typed: string): string {
  if (/^\s*https?:\/\//i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new InvalidArgumentError('It must be an address that starts with http:// or https://.');
}

export const parseName = (typed: string): string => checked(typedName, typed);

export const parseSkill = (typed: string): SkillName =>
  checked(oneOf(SKILL_NAMES), typed.trim().toLowerCase());

export interface Invite {
  readonly origin: string;
  readonly code: string;
}

const INVITE_LINK = /https?:\/\/[^\s/]+\/r\/[\p{L}\p{N}-]+/iu;

/** The link may come with the words and punctuation that it had in a chat. */
export function parseInvite(typed: string): Invite {
  const link = INVITE_LINK.exec(plainText(typed))?.[0];
  if (!link) {
    throw new InvalidArgumentError(
      'It must be a whole invite link, which starts with http:// or https:// and ends like /r/ABC234.',
    );
  }
  const code = normaliseRoomCode(link);
  if (code) return { origin: parseServer(link), code };
  throw new InvalidArgumentError(
    `Its room code must be ${ROOM_CODE_LENGTH} letters and digits, never 0, 1, I, L or O.`,
  );
}
