import { expect, test } from 'vitest';
import { readLag, withLag } from '../../src/kit/client/socket/lag.ts';
import { FakeClock, seededRandom } from '../sim/clock.ts';

/** A lagged link to a far end that echoes at once. */
function echoLink(added) {
  const clock = new FakeClock();
  const heard = [];
  const ports = {
    now: () => clock.now,
    later: (ms, task) => clock.later(ms, task),
    random: seededRandom(1),
    connect: (_, far) => ({ send: far.message, close: () => far.close(1000, '') }),
  };
  const start = clock.now;
  const hear = (data) => heard.push({ data, after: clock.now - start });
  const link = withLag(ports, added).connect('/', { message: hear, close: () => hear('closed') });
  return { clock, link, heard };
}

test('added lag is a round trip, and none means no wait at all', async () => {
  const added = { lag: 0, jitter: 0 };
  const { clock, link, heard } = echoLink(added);
  link.send('direct');
  expect(heard).toHaveLength(1);
  added.lag = 150;
  link.send('slow');
  await clock.run(1000);
  expect(heard[1]).toEqual({ data: 'slow', after: 150 });
});

test('neither jitter nor taking the lag away reorders messages or the close', async () => {
  const added = { lag: 150, jitter: 70 };
  const { clock, link, heard } = echoLink(added);
  const sent = Array.from({ length: 200 }, (_, index) => String(index));
  for (const data of sent) {
    if (data === '190') Object.assign(added, { lag: 0, jitter: 0 });
    link.send(data);
    await clock.run(3);
  }
  link.close();
  await clock.run(1000);
  expect(heard.map(({ data }) => data)).toEqual([...sent, 'closed']);
});

test.each([
  ['150', 150],
  [' 150ms', 150],
  ['99999', 1000],
  ['-5', 0],
  ['lots', 0],
  [null, 0],
])('a lag of %j adds %i ms', (typed, ms) => {
  expect(readLag('lag', typed)).toBe(ms);
});
