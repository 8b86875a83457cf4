// Kept apart from names.ts, because the word list is too large for the page.
import {
  englishDataset,
  englishRecommendedTransformers,
  type MatchPayload,
  RegExpMatcher,
} from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const ALSO_A_NAME = new Set(['dick']);
const NEVER_PART_OF_A_NAME = new Set(['bitch', 'cunt', 'fuck', 'nigger']);

/** Most listed words count only when they stand alone: Analisa, Fukuda and Shital are names. */
function offends(name: string, match: MatchPayload): boolean {
  const word =
    englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
  if (ALSO_A_NAME.has(word)) return false;
  if (NEVER_PART_OF_A_NAME.has(word) && match.matchLength >= word.length) return true;
  const around = name.charAt(match.startIndex - 1) + name.charAt(match.endIndex + 1);
  return !/\p{L}/u.test(around);
}

export function isOffensive(name: string): boolean {
  const words = name.replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2');
  return matcher.getAllMatches(words).some((match) => offends(words, match));
}
