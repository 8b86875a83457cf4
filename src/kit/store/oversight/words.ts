// The words that the operator has added to the filter.

import { MAX_WORDS } from '../../api/moderation.ts';
import { foldTyped } from '../../api/text/fold.ts';
import { allRows, transaction } from '../database/query.ts';

/** How long another isolate may go on with the list that it has. */
export const WORDS_CACHE_MS = 5000;

type Word = { word: string };
const wordsIn = (rows: Word[] = []) => rows.map(({ word }) => word);

const LIST = 'SELECT word FROM filtered_words ORDER BY folded';

const cache = new WeakMap<D1Database, { words: string[]; readAt: number }>();

/** The list as it is compared. */
export async function foldedWords(db: D1Database, now: number): Promise<string[]> {
  const cached = cache.get(db);
  if (cached && now < cached.readAt + WORDS_CACHE_MS) return cached.words;
  const words = wordsIn(await allRows<Word>(db, 'SELECT folded AS word FROM filtered_words'));
  cache.set(db, { words, readAt: now });
  return words;
}

export const listWords = async (db: D1Database) => wordsIn(await allRows<Word>(db, LIST));

// In this SQL, ?1 is a JSON object of the words by their folded forms.
const NEW = 'FROM json_each(?1) WHERE key NOT IN (SELECT folded FROM filtered_words)';
const FITS = `(SELECT count(*) FROM filtered_words) + (SELECT count(*) ${NEW}) <= ${MAX_WORDS}`;
const ADD = `INSERT INTO filtered_words SELECT key, value ${NEW} AND ${FITS} RETURNING word`;
const REMOVE = `
  DELETE FROM filtered_words WHERE folded IN (SELECT key FROM json_each(?1)) RETURNING word`;

async function change(db: D1Database, sql: string, typed: string[]) {
  const byFolded = JSON.stringify(Object.fromEntries(typed.map((word) => [foldTyped(word), word])));
  const [changed, all] = await transaction<Word>(db, [[sql, byFolded], [LIST]]);
  cache.delete(db);
  return { words: wordsIn(all?.results), changed: wordsIn(changed?.results) };
}

/** Adds all of them, or with no room for all gives null. */
export async function addWords(db: D1Database, typed: string[]) {
  const result = await change(db, ADD, typed);
  if (result.changed.length > 0) return result;
  const listed = await foldedWords(db, Date.now());
  return typed.every((word) => listed.includes(foldTyped(word))) ? result : null;
}

export const removeWords = (db: D1Database, typed: string[]) => change(db, REMOVE, typed);
