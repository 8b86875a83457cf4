import { expect, onTestFinished, test, vi } from 'vitest';
import { parseBanLength, parseTime } from '../../src/kit/cli/times.ts';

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
  expect(ways.map(parseTime)).toEqual(ways.map(() => end));
  expect(parseTime('2030-01-31')).toBe(end - 18 * 3600);
  for (const typed of ['2030-02-30', '1/2/2030']) expect(() => parseTime(typed)).toThrow('date');
});

test('a time is read as it is pasted, and one that does not exist is refused', () => {
  const same = [
    '2027-01-15 8:00 UTC',
    '“2027–01–15T08:00:00.000Z”',
    '2027-01-15T03:00-0500',
    '1800000000',
  ];
  expect(same.map(parseTime)).toEqual(same.map(() => 1_800_000_000));
  for (const typed of ['2027-02-30', '2027-01-15 25:00', '20270115', 'friday']) {
    expect(() => parseTime(typed)).toThrow('a date or a time');
  }
});
