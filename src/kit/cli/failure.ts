/** As with `diff`, a script can tell an answer of no from a command that could not answer. */
export const EXIT = { mismatch: 1, failed: 2 } as const;

/** Thrown by a command to stop with a message and no stack. */
export class Failure extends Error {}

/** An error's own words, on one line. */
export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').trim();
