import { CACHE_SECONDS, type Leaderboard } from '../../api/leaderboard.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { boardKey, type PageQuery, readBoard } from './boards.ts';

export const MAX_CACHED_PAGES = 200;
/** A page for a CSV file is ten times the longest other, and so many of those would fill the isolate. */
export const MAX_CACHED_ENTRIES = 20_000;

// In the isolate's memory, since the Cache API does nothing on workers.dev. Only answers are kept:
// a shared promise would hang every request if its own were cancelled.
const pages = new Map<string, { board: Leaderboard; expiresAt: number }>();

function dropOldest(): void {
  let entries = [...pages.values()].reduce((sum, { board }) => sum + board.entries.length, 0);
  for (const [key, { board }] of pages) {
    if (pages.size <= MAX_CACHED_PAGES && entries <= MAX_CACHED_ENTRIES) return;
    pages.delete(key);
    entries -= board.entries.length;
  }
}

/** A page that names no pilot, and for how many whole seconds it may yet be kept by others. */
export async function cachedPage(
  names: readonly unknown[],
  now: () => number,
  read: () => Promise<Leaderboard>,
) {
  const askedAt = now();
  const key = names.join();
  let page = pages.get(key);
  if (!page || page.expiresAt <= askedAt) {
    page = { board: await read(), expiresAt: askedAt + CACHE_SECONDS * 1000 };
    pages.delete(key);
    pages.set(key, page);
    dropOldest();
  }
  return { board: page.board, maxAge: Math.max(0, Math.floor((page.expiresAt - now()) / 1000)) };
}

export function readPublicBoard(
  db: D1Database,
  game: HostedGame,
  query: Omit<PageQuery, 'pilot'>,
  now: () => number,
) {
  const askedAt = now();
  const names = [...boardKey(game, query, askedAt), query.offset, query.limit];
  return cachedPage(names, now, () => readBoard(db, game, query, askedAt));
}

/** Only in this isolate. Any other's pages expire by themselves. */
export const forgetBoards = (): void => pages.clear();
