import './jitless.ts';
import * as z from 'zod/mini';
import { cleanName, MAX_NAME_LENGTH, nameProblem } from './text/names.ts';

// Each message finishes a sentence that starts with the field's name: "limit must be…".

export const count = z.int().check(z.nonnegative());

/** The fields for some of a game's figures. Only the game knows their names, so the type has none. */
export const counts = (names: readonly string[]): Record<never, never> =>
  Object.fromEntries(names.map((name) => [name, count]));

/** Which challenge a match or a run was in. */
export const challengeLabel = z.object({ id: z.string(), name: z.string() });
export type ChallengeLabel = z.infer<typeof challengeLabel>;

export const flag = z.boolean('must be true or false');

export function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
}

export function numberInQuery(min: number, max: number, fallback: number) {
  // `Number` alone would also read "0x10" and "1e1".
  const read = (text: unknown) => (/^\+?\d+(\.0+)?$/.test(String(text)) ? Number(text) : text);
  return z._default(z.pipe(z.transform(read), wholeNumber(min, max)), fallback);
}

export function oneOf<const Values extends readonly string[]>(values: Values) {
  return z.enum(values, `must be one of: ${values.join(', ')}`);
}

export function jsonObject<Shape extends z.core.$ZodShape>(shape: Shape) {
  return z.object(shape, 'must be a JSON object');
}

/** Refuses a field of a loose object that was meant for another. `guesses` has the names that people try for each. */
export const speltRight = (guesses: Record<string, RegExp>) =>
  z.superRefine<Record<string, unknown>>((body, context) => {
    const given = Object.keys(body).filter((key) => body[key] !== undefined);
    for (const [field, guess] of Object.entries(guesses)) {
      if (given.includes(field) || !given.some((key) => guess.test(key))) continue;
      context.addIssue({
        code: 'custom',
        message: `has a misspelt field, which should be ${field}`,
      });
    }
  });

/** Any more fields are kept. */
export const loose = <Shape extends z.core.$ZodShape>({ shape }: z.ZodMiniObject<Shape>) =>
  z.looseObject(shape);

/** A name as typed. It parses to the cleaned name. */
export const typedNameUpTo = (maxLength: number) =>
  z.string('must be text').check(
    z.overwrite(cleanName),
    z.superRefine((name, context) => {
      const message = nameProblem(name, maxLength);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  );

/** A pilot's or a room's. */
export const typedName = typedNameUpTo(MAX_NAME_LENGTH);

/** One line of text as typed, which may be empty. It parses to the cleaned line. */
export const typedLine = (maxBytes: number) =>
  z.string('must be text').check(
    z.overwrite(cleanName),
    z.refine(
      (line) => new TextEncoder().encode(line).length <= maxBytes,
      `must be at most ${maxBytes} bytes of UTF-8`,
    ),
  );
