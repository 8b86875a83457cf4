// The variables that make a server someone's own: its name, its join code and the size of its crowd.
import * as z from 'zod';
import { typedValue, variable } from '../../api/limits.ts';
import { foldJoinCode } from '../../api/text/join-code.ts';
import { cleanName } from '../../api/text/names.ts';

const MAX_SITE_NAME_LENGTH = 80;
const MAX_WELCOME_LENGTH = 300;
const MAX_JOIN_CODE_LENGTH = 100;
const MOST_PEOPLE_PER_ADDRESS = 1000;

/** What `PEOPLE_PER_ADDRESS` is on a server with a join code, unless it is set. */
export const OFFICE = 100;

/** TOML reads bare digits as a number. One that is too long to be exact is left to be refused. */
const asText = (value: unknown) =>
  typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : value;

/** A sentence may well end in a quote, so only a pair around the whole of it goes. */
const ENCLOSED = /^"([^"]*)"$|^'([^']*)'$/;

function typedLine(typed: unknown): unknown {
  const value = asText(typed);
  if (typeof value !== 'string') return value;
  return cleanName(value).replace(ENCLOSED, '$1$2').trim() || undefined;
}

function line(length: number) {
  const rule = `must be text of at most ${length} characters`;
  const fits = (text: string) => [...new Intl.Segmenter().segment(text)].length <= length;
  return z.preprocess(typedLine, z.string(rule).refine(fits, rule).optional());
}

const JOIN_CODE_RULE = `must be text in quotes, with 1 to ${MAX_JOIN_CODE_LENGTH} characters besides spaces and punctuation`;

export const siteSettings = z.object({
  SITE_NAME: line(MAX_SITE_NAME_LENGTH),
  WELCOME: line(MAX_WELCOME_LENGTH),
  /** Parses to its folded form. */
  JOIN_CODE: z.preprocess(
    (value) => typedValue(asText(value)),
    z
      .string(JOIN_CODE_RULE)
      .overwrite(foldJoinCode)
      .min(1, JOIN_CODE_RULE)
      .max(MAX_JOIN_CODE_LENGTH, JOIN_CODE_RULE)
      .optional(),
  ),
  PEOPLE_PER_ADDRESS: variable(0, 0, MOST_PEOPLE_PER_ADDRESS),
});
