import { expect, test, vi } from 'vitest';
import { ListRelay, RELAY_BURST, RELAYED_MS } from '../../src/kit/directory/list-relay.ts';

const open = { code: 'open', freeSeats: 1 };
const full = { code: 'full', freeSeats: 0 };

function setUp() {
  const clock = { now: 1e12 };
  const browse = vi.fn(async () => [open, full]);
  return { clock, browse, relay: new ListRelay({ now: () => clock.now, browse }) };
}

test('reads that overlap share an answer, with or without its full rooms', async () => {
  const { browse, relay } = setUp();
  const lists = await Promise.all([relay.browse(true), relay.browse(false)]);
  expect(lists).toEqual([[open, full], [open]]);
  expect(browse).toHaveBeenCalledTimes(1);
});

test('a few readers see a change at once', async () => {
  const { browse, relay } = setUp();
  await relay.browse(false);
  browse.mockResolvedValue([]);
  expect(await relay.browse(false)).toEqual([]);
});

test.each([1, 100])('%i reads every 100 ms ask as often, and lag under 2 s', async (readers) => {
  const { clock, browse, relay } = setUp();
  browse.mockImplementation(async () => [{ ...open, at: clock.now }]);
  for (const end = clock.now + 10 * RELAYED_MS; clock.now <= end; clock.now += 100) {
    for (let reader = 1; reader < readers; reader++) await relay.browse(false);
    const [{ at }] = await relay.browse(false);
    expect(clock.now - at).toBeLessThan(RELAYED_MS);
  }
  expect(browse).toHaveBeenCalledTimes(RELAY_BURST + 10);
});

test('a directory that fails is asked no more often, and is asked again', async () => {
  const { clock, browse, relay } = setUp();
  browse.mockRejectedValue(new Error('overloaded'));
  for (let read = 0; read < 20; read++)
    await expect(relay.browse(false)).rejects.toThrow('overloaded');
  expect(browse).toHaveBeenCalledTimes(RELAY_BURST);
  browse.mockResolvedValue([open]);
  clock.now += RELAYED_MS;
  expect(await relay.browse(false)).toEqual([open]);
});
