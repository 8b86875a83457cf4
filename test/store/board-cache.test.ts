import { expect, test, vi } from 'vitest';
import { EXACT_RANKS } from '../../src/kit/api/leaderboard.ts';
import { cachedPage, MAX_CACHED_ENTRIES } from '../../src/kit/store/scores/board-cache.ts';

test('the cache holds fewer pages when each is a whole board', async () => {
  const read = vi.fn(async () => ({ entries: Array(EXACT_RANKS).fill({}), more: false }));
  const ask = (name) => cachedPage([name], () => 0, read);
  const held = MAX_CACHED_ENTRIES / EXACT_RANKS;
  for (let name = 0; name <= held; name++) await ask(name);
  await ask(1);
  expect(read).toHaveBeenCalledTimes(held + 1);
  await ask(0);
  expect(read).toHaveBeenCalledTimes(held + 2);
});
