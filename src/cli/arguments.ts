import { InvalidArgumentError } from 'commander';
import type * as z from 'zod';
import { wholeNumber } from '../api/fields.ts';
import { type Mode, roomMode } from '../api/rooms.ts';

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
