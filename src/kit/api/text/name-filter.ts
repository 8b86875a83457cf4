// Kept apart from names.ts, because the word list is too large for the page.
import {
  englishDataset,
  englishRecommendedTransformers,
  type MatchPayload,
  RegExpMatcher,
} from 'obscenity';
import { setWordsApart } from './fold.ts';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Listed words that are somebody's whole name, such as Van Dyke, Del Negro or Thai Porn. */
const ALSO_A_NAME = new Set('abeed abo dick dyke hooker kike negro porn tit'.split(' '));
/** Names that the matcher takes for a disguised word. Bích and Phúc often go without accents. */
const MISTAKEN =
  /(?<!\p{L})(?:b[ií]ch|fuk|ph[uú][ck]|niger(?:ian?)?|nig[ae]r|ash?it|an[ıá]l)(?!\p{L})/giu;
const NEVER_PART_OF_A_NAME = new Set(['bitch', 'cunt', 'fuck', 'nigger']);
/** Words that are innocent inside a name, in the company that makes them abuse. */
const COMPOUND = new RegExp(
  [
    '(?:ass|arse|shit)(?:hole|wipe|hat|face)',
    '(?:dick|shit|cock) ?(?:head|suck|bag)',
    '(?:bull|dip|horse|eat)shit|(?:dumb|jack|fat)ass|(?:suck|eat) ?my ?(?:dick|cock)',
    'faggot|\\b(?:wanker|shitt(?:y|er)|retard(?:ed)?|whore|slut(?:ty)?|rapist|nigga|tit(?:tie)?)s\\b',
    '\\b(?:wanker|shitty|retarded|slutty|rapist|porno|pornhub)\\b',
  ].join('|'),
  'i',
);

/** Most listed words count only when they stand alone: Analisa, Fukuda and Shital are names. */
function offends(name: string, match: MatchPayload): boolean {
  const word =
    englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
  if (ALSO_A_NAME.has(word)) return false;
  const around = name.charAt(match.startIndex - 1) + name.charAt(match.endIndex + 1);
  if (!/[\p{L}\p{M}]/u.test(around)) return true;
  return NEVER_PART_OF_A_NAME.has(word) && match.matchLength >= word.length;
}

export function isOffensive(name: string): boolean {
  const words = setWordsApart(name);
  if (COMPOUND.test(words.replaceAll('_', ' '))) return true;
  const suspect = words.replace(MISTAKEN, '');
  return matcher.getAllMatches(suspect).some((match) => offends(suspect, match));
}

/**
 * Compiling the patterns takes longer than a request may on the free plan, while an isolate's start
 * has a far larger allowance. V8 compiles a pattern on its second run, and again for text beyond Latin-1.
 */
export function warmUpFilter(): void {
  for (const name of ['Ada Lovelace', 'Ада Lovelace'])
    for (let run = 0; run < 2; run++) isOffensive(name);
}
