import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  newMatchId,
  newPilotId,
  newRoomCode,
  normalisePilotId,
  normaliseRoomCode,
} from '../../src/kit/api/text/codes.ts';

test.each([
  'K7MQ2X',
  'k7mq2x',
  ' k7m q2x\n',
  'K7M-Q2X',
  'K7M–Q2X',
  '“K7MQ2X”.',
  '#K7MQ2X',
  '`K7MQ2X`',
  '\u200EK7M\u200BQ2X\u00A0',
  'Ｋ７ＭＱ２Ｘ',
  'ｋ７ｍーｑ２ｘ。',
  'K٧MQ٢X',
  'K۷MQ۲X؟',
  'K७MQ२X',
  '\u041A7\u041CQ2\u0425',
  '\u043A7\u043Cq2\u0445',
  '\u039A7\u039CQ2\u03A7',
  '\uFEFF«K7MQ2X»…',
  '\u2067K7MQ2X\u2069',
  '**K7MQ2X** 🚀❤️',
  '\u001B[32mK7MQ2X\u001B[0m',
  'K7M%20Q2X%E2%80%8B',
  'Код комнаты: k7mq2x',
  'https://edgewing.example/r/K7M\u200BQ2Xで待ってる',
  '<https://edgewing.example/r/%4B7MQ2X%20>',
  'https://edgewing.example/r/K7MQ2X',
  'edgewing.example/R/k7mq2x/?from=chat#top',
  '/r/K7MQ2X&utm_source=chat',
  'K7MQ2X&utm_source=chat',
  '/r/K7MQ2X%20Fly%20with%20me!',
  '_https://edgewing.example/r/K7MQ2X_',
  'https://edgewing.example/r/K7MQ2X-join-us',
  'https://edgewing.example/r/K7MQ2Xвот',
  'From https://forum.example/r/games: https://edgewing.example/r/K7MQ2X',
  'https://out.example/?u=https%3A%2F%2Fedgewing.example%2Fr%2FK7MQ2X&h=1',
  'Join me (http://localhost:8787/r/K7MQ2X).',
])('%j is the room code K7MQ2X', (typed) => {
  expect(normaliseRoomCode(typed)).toBe('K7MQ2X');
});

test.each(['', 'K7MQ2', 'K7MQ2XX', 'K7MQ20', 'K7MQ2I', 'K7MQ2É', 'https://edgewing.example/r/'])(
  '%j is no room code',
  (typed) => expect(normaliseRoomCode(typed)).toBeNull(),
);

test('a pilot id is read as typed, or from a link', () => {
  expect(normalisePilotId(' abcd-2345 ')).toBe('ABCD2345');
  expect(normalisePilotId('https://edgewing.example/api/pilots/abcd2345')).toBe('ABCD2345');
  expect(normalisePilotId('K7MQ2X')).toBeNull();
});

test('generated codes have their lengths and no look-alikes, and read back unchanged', () => {
  const bits = fc.infiniteStream(fc.integer({ min: 0, max: 0xffffffff }));
  const property = fc.property(bits, (stream) => {
    const random = () => stream.next().value;
    const [code, id] = [newRoomCode(random), newPilotId(random)];
    expect(`${code} ${id} ${newMatchId(random)}`).toMatch(/^\w{6} \w{8} \w{12}$/);
    expect(code + id).not.toMatch(/[01ILO]/);
    expect([normaliseRoomCode(code), normalisePilotId(id)]).toEqual([code, id]);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['http://x/r/', 'http://abcdef', 'ab.cd/ef', 'x:8787/r/a', 'http://x/r/ thanks a lot'])(
  'the letters of the address %j are no room code',
  (typed) => expect(normaliseRoomCode(typed)).toBeNull(),
);
