import { expect, test, vi } from 'vitest';
import { ListRelay, RELAYED_MS } from '../../src/kit/directory/list-relay.ts';

const open = { code: 'open', freeSeats: 1 };
const full = { code: 'full', freeSeats: 0 };

function setUp() {
  const clock = { now: 1e12 };
  const browse = vi.fn(async () => [open, full]);
  return { clock, browse, relay: new ListRelay({ now: () => clock.now, browse }) };
}

test('one answer serves a crowd, with or without full rooms, until it expires', async () => {
  const { clock, browse, relay } = setUp();
  const lists = await Promise.all([relay.browse(true), relay.browse(false)]);
  expect(lists).toEqual([[open, full], [open]]);
  browse.mockResolvedValue([]);
  clock.now += RELAYED_MS - 1;
  expect(await relay.browse(false)).toEqual([open]);
  clock.now++;
  expect(await relay.browse(false)).toEqual([]);
  expect(browse).toHaveBeenCalledTimes(2);
});

test('a directory that fails is asked no more often, and is asked again', async () => {
  const { clock, browse, relay } = setUp();
  browse.mockRejectedValueOnce(new Error('overloaded'));
  await expect(relay.browse(false)).rejects.toThrow('overloaded');
  await expect(relay.browse(false)).rejects.toThrow('overloaded');
  clock.now += RELAYED_MS;
  expect(await relay.browse(false)).toEqual([open]);
});
