import { expect, test } from 'vitest';
import { linkParameters, linkWords } from '../../src/kit/api/text/links.ts';
import { parseInvite, parseServer } from '../../src/kit/cli/arguments.ts';
import { readMoment } from '../../src/kit/client/playback/playback-time.ts';
import { shooter } from '../../src/shooter/game.ts';

test.each([
  '?t=90.',
  '?T=1:30).',
  '?t=0:01:30',
  '?t=1m+30s',
  '?t=90?utm_source=x',
  '?a=1&amp;t=90s%20Look!',
  '#t=90',
  '?t=９０',
])('%s opens a replay at 90 s', (query) =>
  expect(readMoment(shooter, linkParameters(query).get('t'))).toBe(1800),
);

test('a parameter loses the sentence after it', () => {
  expect(linkWords('?period=Week&pilot=ABCD2345,%20look')).toEqual({
    period: 'week',
    pilot: 'abcd2345',
  });
});

test.each([
  'Fly! <http://localhost:8787/r/k7mq2x&utm_source=chat>',
  'http://localhost:8787/r/K7MQ2X%20Fly%20with%20me!',
  'https://out.example/?u=http%3A%2F%2Flocalhost%3A8787%2Fr%2FK7MQ2X&h=1',
])('the command line reads the invite %s', (typed) => {
  expect(parseInvite(typed)).toEqual({ origin: 'http://localhost:8787', code: 'K7MQ2X' });
});

test('the command line reads a server in a sentence, and no code in a cut link', () => {
  expect(parseServer('"https://play.example".')).toBe('https://play.example');
  expect(() => parseInvite('http://x/r/')).toThrow('room code');
});
