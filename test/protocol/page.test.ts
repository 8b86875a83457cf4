// docs/authors/protocol.md is all that some clients are written from, so it must say what the code does.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PERIODS } from '../../src/kit/api/leaderboard.ts';
import { Status } from '../../src/kit/api/social.ts';
import { PINGS } from '../../src/kit/api/text/chat.ts';
import { Op } from '../../src/kit/match/commands.ts';
import { CloseCode, PROTOCOL_VERSION } from '../../src/kit/protocol/index.ts';
import { ACHIEVEMENTS } from '../../src/shooter/achievements.ts';
import { EnemyKind, EnemyShot, Key, PowerUpKind, ShotKind } from '../../src/shooter/sim/index.ts';
import {
  clientMessages,
  decode,
  encode,
  messageTable,
  serverMessages,
  socialClientMessages,
  socialServerMessages,
} from '../../src/shooter/wire/protocol.ts';
import { bytesOf, hexOf, isCompressed } from './frames.ts';
import { layoutOf, sizeOf } from './layouts.ts';

const page = readFileSync(new URL('../../docs/authors/protocol.md', import.meta.url), 'utf8');

/** The cells of every table's body under the headings that start with `heading`. */
function rowsUnder(heading) {
  return page
    .split(/^#+ /m)
    .filter((section) => section.startsWith(heading))
    .flatMap((section) => [...section.matchAll(/^\| ---.*\n((?:\|.*\n)+)/gm)])
    .flatMap(([, body]) => body.trim().split('\n'))
    .map((row) => row.split('|').slice(1, -1))
    .map((cells) => cells.map((cell) => cell.replaceAll('`', '').trim()));
}

const records = rowsUnder('Records');
/** A record that the page lacks is spelled out, so that the failure shows what to write. */
const nameOf = (layout) => records.find(([, , fields]) => fields === layout)?.[0] ?? `{${layout}}`;

const sorted = (rows) => rows.map((cells) => cells.join(' | ')).sort();
const hexCode = (code) => `0x${code.toString(16).toUpperCase().padStart(4, '0')}`;
const numbered = (rows) => rows.map(([value, name]) => [name, Number(value)]);

describe('the protocol page', () => {
  test.each([
    ['To the room', clientMessages],
    ['From the room', serverMessages],
    ['To the social socket', socialClientMessages],
    ['From the social socket', socialServerMessages],
  ])('gives the code and layout of every message under "%s", and of no other', (heading, table) => {
    const schema = Object.entries(table).map(([type, { code, payload }]) => [
      hexCode(code),
      type,
      layoutOf(payload.shape, nameOf),
    ]);
    expect(sorted(rowsUnder(heading).map((cells) => cells.slice(0, 3)))).toEqual(sorted(schema));
  });

  test('gives the size and layout of every record in a message, and of no other', () => {
    const used = new Map();
    const note = (layout, shape) => {
      used.set(layout, [nameOf(layout), sizeOf(shape) || 'varies', layout]);
      return nameOf(layout);
    };
    for (const { payload } of Object.values(messageTable)) layoutOf(payload.shape, note);
    expect(sorted(records.map((cells) => cells.slice(0, 3)))).toEqual(sorted([...used.values()]));
  });

  test('mentions no message that does not exist', () => {
    const names = [...page.matchAll(/`([A-Z][a-z]+[A-Z]\w+)`/g)].map(([, name]) => name);
    expect(names).toContain('JoinGame');
    expect(names.filter((name) => !(name in messageTable))).toEqual([]);
  });

  test('names the current version', () => {
    expect(page).toContain(`protocol version ${PROTOCOL_VERSION}.`);
  });

  test('lists every close code', () => {
    expect(numbered(rowsUnder('Close codes'))).toEqual(Object.entries(CloseCode));
  });

  test('gives the bit of every key', () => {
    expect(numbered(rowsUnder('Keys'))).toEqual(Object.entries(Key));
  });

  test('numbers every command that travels in a tick', () => {
    const travelling = Object.entries(Op).filter(([, op]) => op !== Op.advance);
    expect(numbered(rowsUnder('Inputs'))).toEqual(travelling);
  });

  test('lists every value of every enumeration', () => {
    const byValue = (kinds) => Object.entries(kinds).map(([name, value]) => `${value} ${name}`);
    const byIndex = (names) => names.map((name, value) => `${value} ${name}`);
    const listed = rowsUnder('Enumerations').map(([name, values]) => [name, values.split(', ')]);
    expect(Object.fromEntries(listed)).toEqual({
      Enemy: byValue(EnemyKind),
      Weapon: byValue(ShotKind),
      'Enemy shot': byValue(EnemyShot),
      'Power-up': byValue(PowerUpKind),
      Period: byIndex(PERIODS),
      Call: byIndex(PINGS),
      Achievement: byIndex(ACHIEVEMENTS.map(({ name }) => name)),
      Status: byValue(Status),
    });
  });
});

describe("the protocol page's worked example", () => {
  const frames = [...page.matchAll(/^```frame\n(.*?)\n\n(.*?)^```/gms)].map(([, json, hex]) => ({
    message: JSON.parse(json),
    bytes: bytesOf(hex.replace(/#.*/g, '')),
  }));
  const plain = frames.filter(({ bytes }) => !isCompressed(bytes));

  test('has plain messages and a compressed one', () => {
    expect(plain).not.toHaveLength(0);
    expect(frames.length).toBeGreaterThan(plain.length);
  });

  test.each(frames)('decodes to the $message.type that it shows', ({ message, bytes }) => {
    expect(decode(bytes)).toEqual(message);
  });

  // A payload has many valid LZ4 blocks, so only the plain bytes are required of the encoder.
  test.each(plain)('has the bytes that its $message.type encodes to', ({ message, bytes }) => {
    expect(hexOf(encode(message))).toBe(hexOf(bytes));
  });
});
