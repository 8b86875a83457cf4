import { expect, onTestFinished, test, vi } from 'vitest';
import { parseBanEnd, parseBanLength } from '../../src/kit/cli/ban-end.ts';

test("a ban's length is read as people write it", () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  expect(['30m', ' 1.5 Hours', '７d', '1 week'].map(parseBanLength)).toEqual([
    1800, 5400, 604_800, 604_800,
  ]);
  for (const typed of ['7', '0d', '1 month', '-1d'])
    expect(() => parseBanLength(typed)).toThrow('7d');
});

test("a ban's end is in UTC unless it says otherwise", () => {
  const end = Date.UTC(2030, 0, 31, 18) / 1000;
  const ways = ['2030-01-31 18:00', '2030-01-31 18:00 utc', '2030-01-31T19:00:00+01:00', `${end}`];
  expect(ways.map(parseBanEnd)).toEqual(ways.map(() => end));
  expect(parseBanEnd('2030-01-31')).toBe(end - 18 * 3600);
  for (const typed of ['2030-02-30', '1/2/2030']) expect(() => parseBanEnd(typed)).toThrow('date');
});
