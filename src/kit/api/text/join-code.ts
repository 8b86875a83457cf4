import { plainText } from './pasted.ts';

/** Spaces, punctuation, accents, and the symbols that stand in for quotes, brackets and dashes. */
const IGNORED = /[\s\p{P}\p{Cc}`<>\u2212]|[\u0300-\u036F]/gu;

/**
 * What is compared of a join code. Spaces go first, or they would decide whether "% 42" is an escape.
 * Lower case comes before upper, so that ẞ, ß and SS all end as SS.
 */
export const foldJoinCode = (typed: string): string =>
  plainText(typed.replace(/\s/gu, ''))
    .toLowerCase()
    .toUpperCase()
    .normalize('NFD')
    .replace(IGNORED, '');
