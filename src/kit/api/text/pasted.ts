// What keyboards and chat apps do to short ASCII values: codes, ids, tokens and query strings.
import stripAnsi from 'strip-ansi';

const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode lays out every script's digits in runs from 0 to 9, and some runs touch. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(point - before - 1)) before++;
  return String(before % 10);
}

function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** Undoes terminal codes, percent escapes, invisible marks, full-width forms and other scripts' digits. */
export function plainText(text: string): string {
  return stripAnsi(text)
    .replace(/(?:%[0-9a-f]{2})+/gi, unescaped)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, asciiDigit);
}

/** A leading minus or point changes a number, so only quotes and brackets go from the front. */
const OPENING = /^[\s\p{Ps}\p{Quotation_Mark}<`*]+/u;
const CLOSING = /(?<![\s\p{P}\p{S}])[\s\p{P}\p{S}]+$/u;

/** One value in lower case, without the quotes and punctuation of the sentence around it. */
export function bareValue(text: string): string {
  return plainText(text).replace(OPENING, '').replace(CLOSING, '').toLowerCase();
}

/** Each parameter's different values. An empty one is the same as none. */
export function queryValues(pairs: Iterable<[string, string]>): Map<string, Set<string>> {
  const values = new Map<string, Set<string>>();
  for (const [typedKey, typedValue] of pairs) {
    // A link that went through HTML has "&amp;" between its parameters.
    const key = bareValue(typedKey).replace(/^(?:amp;)+/, '');
    const value = bareValue(typedValue);
    if (value !== '') values.set(key, (values.get(key) ?? new Set<string>()).add(value));
  }
  return values;
}

/** The token in an Authorization header, in lower case. */
export function bearerToken(header: string): string | null {
  const typed = /^bearer[\s:]+(.*)$/su.exec(bareValue(header))?.[1] ?? '';
  const token = bareValue(typed).replace(/\s/gu, '');
  return /^[0-9a-f]{64}$/.test(token) ? token : null;
}
