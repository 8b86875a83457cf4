import { expect, test, vi } from 'vitest';
import { CACHED_MS, ListCache, UNCACHED_BURST } from '../../src/kit/directory/list-cache.ts';

const open = { code: 'open', freeSeats: 1 };
const full = { code: 'full', freeSeats: 0 };

function setUp() {
  const clock = { now: 1e12 };
  const browse = vi.fn(async () => [open, full]);
  return { clock, browse, cache: new ListCache({ now: () => clock.now, browse }) };
}

test('reads that overlap share an answer, with or without its full rooms', async () => {
  const { browse, cache } = setUp();
  const lists = await Promise.all([cache.browse(true), cache.browse(false)]);
  expect(lists).toEqual([[open, full], [open]]);
  expect(browse).toHaveBeenCalledTimes(1);
});

test('a few readers see a change at once', async () => {
  const { browse, cache } = setUp();
  await cache.browse(false);
  browse.mockResolvedValue([]);
  expect(await cache.browse(false)).toEqual([]);
});

test.each([1, 100])('%i reads every 100 ms ask as often, and lag under 2 s', async (readers) => {
  const { clock, browse, cache } = setUp();
  browse.mockImplementation(async () => [{ ...open, at: clock.now }]);
  for (const end = clock.now + 10 * CACHED_MS; clock.now <= end; clock.now += 100) {
    for (let reader = 1; reader < readers; reader++) await cache.browse(false);
    const [{ at }] = await cache.browse(false);
    expect(clock.now - at).toBeLessThan(CACHED_MS);
  }
  expect(browse).toHaveBeenCalledTimes(UNCACHED_BURST + 10);
});

test('a directory that fails is asked no more often, and is asked again', async () => {
  const { clock, browse, cache } = setUp();
  browse.mockRejectedValue(new Error('overloaded'));
  for (let read = 0; read < 20; read++)
    await expect(cache.browse(false)).rejects.toThrow('overloaded');
  expect(browse).toHaveBeenCalledTimes(UNCACHED_BURST);
  browse.mockResolvedValue([open]);
  clock.now += CACHED_MS;
  expect(await cache.browse(false)).toEqual([open]);
});
