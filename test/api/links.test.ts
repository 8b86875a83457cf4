import { expect, test } from 'vitest';
import { normaliseRoomCode } from '../../src/kit/api/text/codes.ts';
import {
  findChallengeLink,
  ghostIn,
  linkParameters,
  linkWords,
  readPageLink,
} from '../../src/kit/api/text/links.ts';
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

test.each([
  ['/c/weekend-cup', '/c/weekend-cup'],
  ['/C/Weekend-Cup).', '/c/weekend-cup'],
  ['/c/weekend%E2%80%93cup%20Come%20on!', '/c/weekend-cup'],
  ['/c/weekend-cup&utm_source=chat', '/c/weekend-cup'],
  ['/c/_weekend-cup_', '/c/weekend-cup'],
  ['/c/Coupe-d’été', '/c/coupe-dete'],
  ['//challenges/DAILY-2026-1-5/', '/challenges/daily-2026-01-05'],
  ['/Challenges/.', '/challenges'],
  ['/challenges/&before=5.cup', '/challenges'],
  ['/BEAT/abcd2345efgh,%20go', '/beat/ABCD2345EFGH'],
  ['/beat/ABCD2345', undefined],
  ['/c/', undefined],
  ['/challenges/日本', undefined],
  ['/card.jpg', undefined],
])('%s means %s', (typed, path) => expect(readPageLink(typed)?.path).toBe(path));

test.each([
  ['Beat me: <https://play.example/c/cup?pilot=ABCD2345>', '/c/cup'],
  ['https://challenges.example/challenges/cup', '/challenges/cup'],
  ['https://out.example/?u=https%3A%2F%2Fplay.example%2Fbeat%2FABCD2345EFGH', '/beat/ABCD2345EFGH'],
  [' c/abcde', '/c/abcde'],
])('the message %s has a link to %s, and no room code', (pasted, path) => {
  expect(findChallengeLink(pasted)?.path).toBe(path);
  expect(normaliseRoomCode(pasted)).toBeNull();
});

test('a link names a ghost by its match, its pilot or both', () => {
  expect(ghostIn('?utm_source=chat&pilot=x')).toBeUndefined();
  expect(ghostIn('?PILOT=abcd2345).')).toEqual({ pilotId: 'ABCD2345' });
  expect(ghostIn('?ghost=abcd2345efgh&amp;pilot=ABCD2345')).toEqual({
    matchId: 'ABCD2345EFGH',
    pilotId: 'ABCD2345',
  });
  expect(ghostIn('', 'ABCD2345EFGH')).toEqual({ matchId: 'ABCD2345EFGH' });
});
