// Finds the operator's own words in a name. They are plain text, and never patterns.
import { fold, setWordsApart } from './fold.ts';

/** Scripts with no spaces between words. Korean has them, but joins particles to its words. */
const UNSPACED = [
  'Han',
  'Hiragana',
  'Katakana',
  'Hangul',
  'Thai',
  'Lao',
  'Khmer',
  'Myanmar',
  'Tibetan',
]
  .map((script) => `\\p{Script_Extensions=${script}}`)
  .join('');
const SPACED_LETTER = `(?![${UNSPACED}])[\\p{L}\\p{M}]`;
/** Two characters that are part of one word or one number. */
const JOINED = new RegExp(`^(?:(?:${SPACED_LETTER}){2}|\\p{N}{2})$`, 'u');
const GAP_IN_UNSPACED = new RegExp(`(?<=[${UNSPACED}]) (?=[${UNSPACED}])`, 'gu');
const HYPHEN = /(?<=[\p{L}\p{M}])[\p{Pd}_](?=\p{L})/gu;
const SEPARATORS = /[\s\p{P}]+/gu;

function isInsideWord(text: string, at: number): boolean {
  const before = [...text.slice(0, at)].at(-1) ?? '';
  const [after = ''] = text.slice(at);
  return JOINED.test(before + after);
}

function hasWhole(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!isInsideWord(text, at) && !isInsideWord(text, at + word.length)) return true;
  }
  return false;
}

/** `words` are folded, and none is empty. */
export function hasAddedWord(name: string, words: readonly string[]): boolean {
  const apart = fold(setWordsApart(name)).replace(SEPARATORS, ' ');
  const readings = [...new Set([fold(name), apart, apart.replace(GAP_IN_UNSPACED, '')])];
  const found = (word: string) => readings.some((reading) => hasWhole(reading, word));
  return words.some((word) => {
    const phrase = word.replace(HYPHEN, ' ');
    return (
      found(word) || (phrase.includes(' ') && [phrase, phrase.replaceAll(' ', '')].some(found))
    );
  });
}
