import * as z from 'zod';
import { variable } from '../api/limits.ts';

export const MOST_MATCHES = 10_000;

/** The directory's variables, under the names that an operator sets. */
export const directorySettings = z.object({
  MAX_MATCHES: variable(20, 0, MOST_MATCHES),
  MAX_MATCHES_PER_ADDRESS: variable(8, 1, MOST_MATCHES),
});
export type DirectorySettings = z.infer<typeof directorySettings>;
