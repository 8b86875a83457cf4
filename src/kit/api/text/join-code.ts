import { plainText } from './pasted.ts';

/** Spaces, punctuation, accents, and the symbols that stand in for quotes, brackets and dashes. */
const IGNORED = /[\s\p{P}\p{Cc}`<>\u2212]|[\u0300-\u036F]/gu;

/** What is compared of a join code. Lower case comes first, so that ẞ, ß and SS all end as SS. */
export const foldJoinCode = (typed: string): string =>
  plainText(typed).toLowerCase().toUpperCase().normalize('NFD').replace(IGNORED, '');
