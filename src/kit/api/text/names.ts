import stripAnsi from 'strip-ansi';
import type { Random } from './codes.ts';

/** Characters as people count them: an emoji or an accented letter is one. */
export const MAX_NAME_LENGTH = 24;
const BYTES_A_CHARACTER = 4;

/** Invisible characters that real spelling needs, each in the place where it is needed. */
const SPELLING = [
  // The flags of England, Scotland and Wales.
  /\u{1F3F4}\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F}/u,
  // The emoji form of a symbol, and the joiner inside a compound emoji.
  /(?<=\p{Extended_Pictographic})\uFE0F|(?<=[\d#*])\uFE0F(?=\u20E3)/u,
  /(?<=\p{Extended_Pictographic}[\uFE0F\p{EMod}]?)\u200D(?=\p{Extended_Pictographic})/u,
  // The joiners of Persian and of the Indic scripts.
  /(?<=[\u0600-\u06FF\u0900-\u0DFF])(?:\u200C|\u200D)(?=[\u0600-\u06FF\u0900-\u0DFF])/u,
  // A joiner after a virama shapes a word's last letter, as in Malayalam.
  /(?<=[\u094D\u09CD]|\u0D4D|\u0DCA)(?:\u200C|\u200D)/u,
  // Mongolian's letter forms.
  /(?<=[\u1820-\u18AA])\p{Variation_Selector}/u,
  // The variant forms of Chinese characters, which family names use.
  /(?<=\p{Script=Han})[\u{E0100}-\u{E01EF}]/u,
];
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/u;
const SPELLING_OR_INVISIBLE = new RegExp(
  `(${SPELLING.map((pattern) => pattern.source).join('|')})|${INVISIBLE.source}`,
  'gu',
);
/** U+2800 is the empty Braille cell. */
const BLANKS = /[\p{White_Space}\u2800]+/gu;
/** Three or more of the accents that belong to no script, which is what Zalgo text is made of. */
const ACCENT_PILE =
  /(\P{M})(?:[\u0300-\u036F]|[\u0483-\u0489]|[\u1AB0-\u1AFF]|[\u1DC0-\u1DFF]|[\u20D0-\u20F0]|[\uFE20-\uFE2F]){3,}/gu;
const REPEATED_MARK = /(\p{Mn})\1+/gu;
/** Burmese puts up to six marks on a letter, and no script stacks more than four of them. */
const TALL_STACK = /(\p{Mn}{4}|\p{M}{6})\p{M}+/gu;

/** A pile is spelling only when it makes a single letter, as it can in Greek. */
const unpile = (pile: string, letter: string) =>
  pile.normalize('NFC').length === 1 ? pile : letter;

/** A name without terminal codes, invisible and direction-changing characters, and odd spacing. */
export function cleanName(text: string): string {
  return stripAnsi(text)
    .replace(BLANKS, ' ')
    .replace(SPELLING_OR_INVISIBLE, '$1')
    .normalize('NFD')
    .replace(ACCENT_PILE, unpile)
    .replace(REPEATED_MARK, '$1')
    .normalize('NFC')
    .replace(/(^| )\p{M}+/gu, '$1')
    .replace(TALL_STACK, '$1')
    .replace(BLANKS, ' ')
    .trim();
}

/** Why a cleaned name is refused, as the end of a sentence about it, or null if it is fine. */
export function nameProblem(name: string, maxLength = MAX_NAME_LENGTH): string | null {
  if (name === '') return 'must have at least one visible character';
  if (name.includes('\uFFFD')) return 'has a garbled character, so retype it or send it as UTF-8';
  if ([...new Intl.Segmenter().segment(name)].length > maxLength) {
    return `must be at most ${maxLength} characters`;
  }
  const maxBytes = maxLength * BYTES_A_CHARACTER;
  if (new TextEncoder().encode(name).length > maxBytes) {
    return `must be at most ${maxBytes} bytes of UTF-8, so try fewer emoji`;
  }
  return null;
}

const QUALITIES = (
  'Amber Arctic Azure Bold Brave Bright Cobalt Comet Copper Cosmic Crimson Daring Dusk Ember ' +
  'Frost Golden Iron Jade Keen Lucky Lunar Neon Nimble Nova Onyx Polar Rapid Silent Silver ' +
  'Solar Storm Swift'
).split(' ');
const FLIERS = (
  'Bat Condor Crane Dragon Eagle Egret Falcon Finch Firefly Griffin Gull Harrier Hawk Heron ' +
  'Hornet Ibis Kestrel Kite Lark Magpie Merlin Moth Osprey Owl Petrel Phoenix Puffin Raven ' +
  'Robin Starling Tern Wren'
).split(' ');

/** A name such as "Cobalt Heron", for a pilot who gave none. */
export function newGuestName(random: Random): string {
  return [QUALITIES, FLIERS].map((words) => words[random() % words.length]).join(' ');
}
