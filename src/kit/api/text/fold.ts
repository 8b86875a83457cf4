import { cleanName } from './names.ts';

/** Accents, and the optional vowel points of Hebrew and Arabic. Other scripts' marks are their spelling. */
const OPTIONAL_MARKS = /(?=\p{M})[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670]|\u0640/gu;
/** Letters that people type for one another, and that Unicode does not take apart. */
const PLAINER: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
  '’': "'",
};
const KATAKANA = /[\u30A1-\u30F6]/g;
const KATAKANA_TO_HIRAGANA = 0x60;

/** Text as it is compared: without case, accents, width, invisible characters or the choice of kana. */
export function fold(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/[^ -~]/g, (letter) => PLAINER[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

const QUOTED = /^\p{Quotation_Mark}(.+)\p{Quotation_Mark}$/u;

/** The same for a word that someone typed or pasted, with or without quotes around it. */
export const foldTyped = (typed: string): string =>
  fold(cleanName(typed).replace(QUOTED, '$1')).trim();

/** Letters set apart, as in "f u c k". */
const SPELLED_OUT = /(?<!\p{L})\p{L}(?:[ ._*-]\p{L}(?!\p{L})){3,}/gu;

/** Makes words of "BadWord" and of "b a d". */
export const setWordsApart = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(SPELLED_OUT, (letters) => letters.replace(/\P{L}/gu, ''))
    .replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2');
