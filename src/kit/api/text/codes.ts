import { plainText } from './pasted.ts';

/** No 0 or O, and no 1, I or L. */
export const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const ROOM_CODE_LENGTH = 6;
export const PILOT_ID_LENGTH = 8;
export const MATCH_ID_LENGTH = 12;
/** 99 bits, so that even the stored hashes give no code away. */
export const RECOVERY_CODE_LENGTH = 20;

/** Gives 32 unpredictable bits, unsigned. */
export type Random = () => number;

function newCode(length: number, random: Random): string {
  return Array.from({ length }, () => CODE_ALPHABET[random() % CODE_ALPHABET.length]).join('');
}

export const newRoomCode = (random: Random): string => newCode(ROOM_CODE_LENGTH, random);
export const newPilotId = (random: Random): string => newCode(PILOT_ID_LENGTH, random);
export const newMatchId = (random: Random): string => newCode(MATCH_ID_LENGTH, random);

export const drawRecoveryCode = (random: Random): string => newCode(RECOVERY_CODE_LENGTH, random);

/** A long code as it is shown, to be read out four characters at a time. */
export const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');

/** Spaces, dashes, quotes, brackets, emoji and a full stop come along with a pasted code. */
const DECORATION = /[\s\p{P}\p{S}\p{C}\p{M}\p{Lm}]/gu;

/** Cyrillic and Greek capitals, each above the character of a code that it looks like. */
const FOREIGN = 'АВСЕНЈКМРԚЅТԜХУҮЗΑΒΕΖΗΚΜΝΡΤΥΧ';
const OUR_OWN = 'ABCEHJKMPQSTWXYY3ABEZHKMNPTYX';

const latinised = (text: string) =>
  text.replace(/./gu, (character) => OUR_OWN[FOREIGN.indexOf(character)] ?? character);

/** What makes text an address. Its letters are then no code, even if they are as many as in one. */
const ADDRESS =
  /\/\/|\.\w+(?::\d+)?\/|(?:^\s*|\/)(?:R|ROOMS|PILOTS|REPLAYS|MATCHES|BEAT|C|CHALLENGES)\//;

/** The ways to read what follows a link's last slash, where anything may be stuck to the code. */
function readingsAfterSlash(rest: string): string[] {
  const [segment = ''] = rest.split(/[/?#&]/, 1);
  // After a space comes the sentence, in which a word such as "thanks" could pass for a code.
  if (/^\s+\S+\s+\S/.test(segment)) return [];
  return [segment, latinised(segment)].flatMap((text) => [
    /[A-Z\d]+/.exec(text)?.[0] ?? '',
    /[A-Z\d][A-Z\d\p{Pd}]*/u.exec(text)?.[0] ?? '',
    text,
  ]);
}

/** The ways to read a code that came with no link: alone, before a query, or after a label. */
function bareReadings(typed: string): string[] {
  const beforeQuery = typed.replace(/[?&]\w+=.*/s, '');
  const afterLabel = typed.slice(typed.lastIndexOf(':') + 1);
  return [typed, beforeQuery, afterLabel].filter((text) => !ADDRESS.test(text)).map(latinised);
}

function normalise(text: string, length: number, beforeCode?: RegExp): string | null {
  const typed = plainText(text).toUpperCase();
  const isCode = (code: string) =>
    code.length === length && [...code].every((c) => CODE_ALPHABET.includes(c));
  const linked = beforeCode ? typed.split(beforeCode).slice(1).flatMap(readingsAfterSlash) : [];
  const readings = [...linked, ...bareReadings(typed)];
  return readings.map((reading) => reading.replace(DECORATION, '')).find(isCode) ?? null;
}

/** The room code in what someone typed or pasted, which may be a whole invite link. */
export function normaliseRoomCode(text: string): string | null {
  return normalise(text, ROOM_CODE_LENGTH, /(?:^|\/)(?:R|ROOMS)\/+/);
}

/** The pilot id in what someone typed or pasted, which may be a link to that pilot. */
export function normalisePilotId(text: string): string | null {
  return normalise(text, PILOT_ID_LENGTH, /(?:^|\/)PILOTS\/+/);
}

export function normaliseRecoveryCode(text: string): string | null {
  return normalise(text, RECOVERY_CODE_LENGTH);
}

/** The match id in what someone typed or pasted, which may be a link to watch or beat it. */
export function normaliseMatchId(text: string): string | null {
  return normalise(text, MATCH_ID_LENGTH, /(?:^|\/)(?:REPLAYS|MATCHES|BEAT)\/+/);
}

export const invitePath = (code: string): string => `/r/${code}`;
