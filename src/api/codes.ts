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

const latin = (character: string) => OUR_OWN[FOREIGN.indexOf(character)] ?? character;

function normalise(text: string, length: number, inLink?: RegExp): string | null {
  const typed = plainText(text).toUpperCase().replace(/./gu, latin);
  const afterLabel = typed.slice(typed.lastIndexOf(':') + 1);
  const isCode = (code: string) =>
    code.length === length && [...code].every((c) => CODE_ALPHABET.includes(c));
  const readings = [inLink?.exec(typed)?.[1] ?? typed, afterLabel];
  return readings.map((reading) => reading.replace(DECORATION, '')).find(isCode) ?? null;
}

/** The room code in what someone typed or pasted, which may be a whole invite link. */
export function normaliseRoomCode(text: string): string | null {
  return normalise(text, ROOM_CODE_LENGTH, /\/(?:r|rooms)\/([\w-]+)/i);
}

/** The pilot id in what someone typed or pasted, which may be a link to that pilot. */
export function normalisePilotId(text: string): string | null {
  return normalise(text, PILOT_ID_LENGTH, /\/pilots\/([\w-]+)/i);
}

export function normaliseRecoveryCode(text: string): string | null {
  return normalise(text, RECOVERY_CODE_LENGTH);
}

/** The match id in what someone typed or pasted, which may be a link to its replay. */
export function normaliseMatchId(text: string): string | null {
  return normalise(text, MATCH_ID_LENGTH, /\/(?:replays|matches)\/([\w-]+)/i);
}

export const invitePath = (code: string): string => `/r/${code}`;
