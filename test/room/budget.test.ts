import { expect, test } from 'vitest';
import { shooter } from '../../src/shooter/game.ts';
import { TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { billHour, FLOOR, KEY_CHANGES_PER_SECOND, PILOTS, playRoom } from '../sim/bill.ts';
import { d1RowsWritten } from '../sim/d1-rows.ts';
import { measureTraffic } from '../sim/traffic.ts';
import { randomJournal } from '../support/journals.ts';

/** Gives the seconds played, having checked that the pilots were as busy as a budget assumes. */
function expectBusyPilots({ matchTicks, messages }) {
  const seconds = matchTicks.reduce((sum, ticks) => sum + ticks) / TICKS_PER_SECOND;
  expect(messages).toBeGreaterThanOrEqual(seconds * PILOTS * KEY_CHANGES_PER_SECOND);
  return seconds;
}

test('a room-hour takes at most 3,500 requests, 3,500 rows and 1.6 times the floor', async () => {
  const hour = await playRoom({ seconds: 3600 });
  expect(expectBusyPilots(hour)).toBeGreaterThan(3500);
  expect(hour.matchTicks.length).toBeGreaterThanOrEqual(5);
  const d1Rows = await d1RowsWritten(hour.database);
  expect(d1Rows).toBeGreaterThan(hour.matchTicks.length * PILOTS);

  const { requests, rows, cost } = billHour(hour, d1Rows);
  expect(requests).toBeLessThanOrEqual(3500);
  expect(rows).toBeLessThanOrEqual(3500);
  expect(cost / FLOOR).toBeLessThanOrEqual(1.6);
}, 600_000);

test.each(Object.keys(shooter.modes))(
  'a client of %s is sent at most 16 bytes a tick',
  async (mode) => {
    const played = await playRoom({ seconds: 120, mode });
    expect(expectBusyPilots(played)).toBeGreaterThan(100);
    expect(played.bytesPerTick).toBeLessThanOrEqual(16);
  },
);

test('asleep, a room-hour takes at most a tenth more requests, and 0.7 of an hour awake', async () => {
  const hour = await playRoom({ seconds: 3600, stream: 'relay' });
  expect(expectBusyPilots(hour)).toBeGreaterThan(3500);
  // The benchmark measures the share of its time that a room runs, which is well under this.
  const { requests, cost } = billHour(hour, await d1RowsWritten(hour.database), 0.02);
  expect(requests).toBeLessThanOrEqual(1.1 * 3462);
  expect(cost / FLOOR).toBeLessThanOrEqual(0.7);
}, 600_000);

test('a lone pilot at two key changes a second gets at most 5 frames, and sends at most 3', async () => {
  const journal = randomJournal({ seed: 1, ticks: 1200, pilots: 1, changesPerSecond: 2 });
  const { framesDown, framesUp } = await measureTraffic(journal, 1, 'relay');
  expect(framesDown).toBeLessThanOrEqual(5);
  expect(framesUp).toBeGreaterThan(1.5);
  expect(framesUp).toBeLessThanOrEqual(3);
});
